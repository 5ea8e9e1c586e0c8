import { join } from "node:path";
import { buildSync } from "esbuild";
import { addonFiles } from "../../../lib/addons";
import { newestPatch, nodeBinaries, SUPPORTED_MINORS } from "../../../lib/addons/binaries";
import { cniTraffic, resolveCniVersion } from "../../../lib/addons/cni";
import { CINDER_PROVISIONER } from "../../../lib/addons/storage";
import { PINNED_CNIS } from "../../../lib/model/addon";
import { type AddonChoices, addonProblems } from "../../../lib/props/addon-rules";
import * as schema from "../../../lib/props/addon-schema";
import { checkProps } from "../../../lib/props/check";
import { object } from "../../../lib/props/values";
import { addonWarnings } from "../../../lib/props/warnings";
import { addonInput } from "../../support/addon-input";

const SHA256 = "a".repeat(64);
const MANIFEST = { url: "https://example.com/cni.yaml", sha256: SHA256 };
const TOKEN = "${TfToken[TOKEN.1]}";
const cinder = (name: string) => ({ name, provisioner: CINDER_PROVISIONER });

function choices(props: object, minor = "1.36"): AddonChoices & { ingress?: object } {
  const shape = {
    cni: schema.cniSchema,
    storageClasses: schema.storageClassesSchema,
    manifests: schema.manifestsSchema,
    ingress: schema.ingressSchema,
  };
  return checkProps("test", props, {
    schema: object(shape).transform((spec) => ({ ...spec, version: minor })),
    rules: addonProblems,
  });
}

describe("binaries", () => {
  test.each(SUPPORTED_MINORS)("%s has both architectures and a release of every CNI that supports it", (minor) => {
    expect(Object.keys(nodeBinaries(newestPatch(minor) ?? "", {}))).toEqual(["amd64", "arm64"]);
    const lacking = minor === "1.37" ? ["canal", "calico"] : [];
    for (const type of [...PINNED_CNIS, "weave"].filter((each) => !lacking.includes(each))) {
      expect(resolveCniVersion(choices({ cni: { type } }).cni, minor)).toMatch(/^\d+\.\d+\.\d+$/);
    }
  });

  test("patches are compared as numbers", () => {
    expect(Number(newestPatch("1.34")?.split(".")[2])).toBeGreaterThanOrEqual(11);
    expect(newestPatch("1.3")).toBeUndefined();
  });

  test("checksums complete an architecture, and override a pin", () => {
    const sums = (version: string, ...names: string[]): Record<string, string> =>
      Object.fromEntries(names.map((name) => [`dl.k8s.io/release/v${version}/bin/linux/arm64/${name}`, SHA256]));
    expect(nodeBinaries("1.36.99", sums("1.36.99", "kubeadm", "kubelet"))).toEqual({});
    expect(Object.keys(nodeBinaries("1.36.99", sums("1.36.99", "kubeadm", "kubelet", "kubectl")))).toEqual(["arm64"]);
    expect(nodeBinaries("1.36.4", sums("1.36.4", "kubelet")).arm64?.kubelet.sha256).toBe(SHA256);
  });
});

describe("props", () => {
  test("latest is the newest release that supports the minor", () => {
    const { cni } = choices({});
    expect(cni.type).toBe("canal");
    expect(resolveCniVersion(cni, "1.33")).toMatch(/^3\.31\./);
    expect(resolveCniVersion(cni, "1.34")).toMatch(/^3\.32\./);
    expect(resolveCniVersion(choices({ cni: { version: "v3.31.7" } }).cni, "1.34")).toBe("3.31.7");
    expect(resolveCniVersion(choices({ cni: { type: "custom", manifest: MANIFEST } }).cni, "1.34")).toBe("");
  });

  test.each<[object, string]>([
    [{ cni: { type: "antrea" } }, 'cni.type: "antrea" is not known'],
    [{ cni: { version: "3.1.0" } }, 'cni.version: "3.1.0" is not a pinned release of canal; use "3.31.7"'],
    [{ cni: { version: TOKEN } }, "cni.version: is a Terraform value"],
    [{ cni: { type: "custom" } }, "cni.manifest: is required"],
    [{ cni: { type: "none", manifest: MANIFEST } }, "cni.manifest: has no effect"],
    [{ cni: { type: "none", mtu: 1400 } }, "cni.mtu: 1400 has no effect"],
    [{ cni: { ports: [{ protocol: "icmp", port: 8 }] } }, "cni.ports[0].port: 8 is given for protocol icmp"],
    [{ cni: { ports: [{ protocol: "tcp", port: 9, endPort: 8 }] } }, "cni.ports[0].endPort: 8 does not end a range"],
    [{ cni: { ports: [{ protocol: "gre" }] } }, 'cni.ports[0].protocol: "gre" is not known'],
    [{ storageClasses: [cinder("a"), cinder("a")] }, 'storageClasses[1].name: "a" is also used'],
    [{ storageClasses: ["a", "b"].map((name) => ({ ...cinder(name), default: true })) }, "keep one default"],
    [{ manifests: [{ name: "a", url: MANIFEST.url }] }, 'manifests[0]: "a" needs exactly one source'],
    [{ manifests: [{ name: "a", inline: "./app.yaml" }] }, "has no apiVersion in document 1"],
    [{ manifests: [{ name: "a", inline: "# nothing" }] }, "contains no object"],
    [{ manifests: [{ name: "a", inline: "a: *missing" }] }, "manifests[0].inline"],
    [{ manifests: [{ name: "a", inline: "a: 1\nb: [hunter2" }] }, "(not shown) is not valid YAML at line 2"],
    [{ ingress: { pools: "edge" } }, "ingress.pools: is not a prop; did you mean pool?"],
  ])("%j is refused", (props, message) => {
    expect(() => choices(props)).toThrow(message);
  });

  test("a manifest with a Terraform value is not parsed, and ingress may be a boolean", () => {
    expect(choices({ manifests: [{ name: "a", inline: TOKEN }] }).manifests).toEqual([{ name: "a", inline: TOKEN }]);
    expect(choices({ ingress: true }).ingress).toEqual({ defaultClass: true, args: [] });
    expect(choices({ ingress: false }).ingress).toBeUndefined();
  });

  test.each<[object, string]>([
    [{ cni: { type: "weave" } }, "unmaintained"],
    [{ cni: { version: "3.31.7" } }, "does not support Kubernetes 1.36"],
    [{ storageClasses: [cinder("a")] }, "Cinder's driver is not installed"],
  ])("%j gets a warning", (props, warning) => {
    expect(addonWarnings(choices(props), false)).toEqual([expect.stringContaining(warning)]);
  });

  test("traffic that is named twice gives one rule", () => {
    const ports = [{ protocol: 17, port: 8472, endPort: 8472 }, { protocol: "icmp" }];
    expect(cniTraffic(choices({ cni: { ports } }).cni)).toEqual([
      { protocol: "udp", port: 8472 },
      { protocol: "icmp" },
    ]);
  });
});

describe("the node's files", () => {
  test("an MTU with no room for the tunnel is refused", () => {
    expect(() => addonFiles(addonInput({ cni: { mtu: 1450 } }))).toThrow(/cni.mtu: 1450 .* give 1400 or less/);
  });

  test("are built without loading any package", () => {
    const entryPoints = [join(__dirname, "../../../lib/addons/index.ts")];
    const { metafile } = buildSync({ entryPoints, bundle: true, platform: "node", write: false, metafile: true });
    expect(Object.keys(metafile.inputs).filter((path) => path.includes("node_modules"))).toEqual([]);
  });
});
