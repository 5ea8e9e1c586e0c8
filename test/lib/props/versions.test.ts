import { programUrl } from "../../../lib/addons/binaries";
import { PROGRAMS } from "../../../lib/addons/pinned-releases";
import { checkOpenStackProps } from "../../../lib/openstack/plan/validation";
import type { ClusterSpec } from "../../../lib/props/cluster-schema";
import { resolveVersions } from "../../../lib/props/resolve-versions";
import { addonWarnings } from "../../../lib/props/warnings";

const SHA256 = "a".repeat(64);
const BASE = { name: "prod", image: "flatcar", flavor: "m1.medium", network: { externalNetwork: "public" } };
const FLANNEL = { type: "flannel" };

const check = (props: object): ClusterSpec => checkOpenStackProps("test", { ...BASE, ...props });

test.each(["1.35.4", "1.36.3", "1.37.2"])("%s takes its own binaries, flannel and the cloud provider", (version) => {
  const paths = PROGRAMS.map((program) => programUrl(version, "amd64", program).replace("https://", ""));
  const checksums = Object.fromEntries(paths.map((path) => [path, SHA256]));
  const spec = check({ version, cni: { ...FLANNEL, version: "0.28.10" }, mirrors: { checksums } });
  expect(resolveVersions(spec)).toEqual({ kubernetes: version, cni: "0.28.10" });
  expect(addonWarnings(spec, true)).toEqual([]);
});

test("1.37 resolves to a pinned patch", () => {
  expect(resolveVersions(check({ version: "1.37", cni: FLANNEL })).kubernetes).toMatch(/^1\.37\.\d+$/);
});

test.each(["canal", "calico"])("%s on 1.37 needs a choice, and both ways out work", (type) => {
  const on137 = (cni: object): ClusterSpec => check({ version: "1.37", cni: { type, ...cni } });
  expect(() => on137({})).toThrow(/supports Kubernetes 1\.37; give cni\.manifest .* set cni\.version to "3\.32\.1"/);
  expect(addonWarnings(on137({ version: "3.32.1" }), true)).toEqual([expect.stringContaining("as cni.manifest")]);
  expect(addonWarnings(on137({ manifest: { url: "https://example.org/a.yaml", sha256: SHA256 } }), true)).toEqual([]);
});

test("a kubelet flag that 1.37 removed is refused only from 1.37", () => {
  const props = { cni: FLANNEL, kubelet: { extraArgs: { "containerd-namespace": "k8s.io" } } };
  expect(check({ ...props, version: "1.36" }).kubelet.extraArgs).toEqual(props.kubelet.extraArgs);
  expect(() => check({ ...props, version: "1.37" })).toThrow('kubelet.extraArgs["containerd-namespace"]: was removed');
});

test("an unsupported version causes no other problem", () => {
  const props = { version: "1.99", kubelet: { extraArgs: { containerd: "a" } } };
  expect(() => check(props)).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ prop: "version" })] }),
  );
});
