import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { addonFiles, cniTraffic, resolveCniVersion } from "../../../lib/addons";
import { newestPatch, nodeBinaries, SUPPORTED_MINORS } from "../../../lib/addons/binaries";
import { cloudConfig } from "../../../lib/openstack/addons/cloud-config";
import { DEFAULT_CINDER_CLASSES } from "../../../lib/openstack/addons/cloud-provider";
import { openStack } from "../../../lib/openstack/cloud";
import { openStackStorageClassesSchema } from "../../../lib/openstack/props/storage-schema";
import * as schema from "../../../lib/props/addon-schema";
import { checkProps } from "../../../lib/props/check";
import { object } from "../../../lib/props/values";
import { addonInput, CLOUD, withOpenStack } from "../../support/addon-input";

const SHA256 = "a".repeat(64);
const MANIFEST = { url: "https://example.com/cni.yaml", sha256: SHA256 };
const TOKEN = "${TfToken[TOKEN.1]}";

function choices(props: object, minor = "1.36"): schema.AddonChoices {
  const shape = {
    cni: schema.cniSchema,
    storageClasses: openStackStorageClassesSchema.transform((classes) => classes ?? []),
    manifests: schema.manifestsSchema,
    ingress: schema.ingressSchema,
  };
  return checkProps("test", props, {
    schema: object(shape).transform((spec) => ({ ...spec, minor, cloudController: false })),
    rules: schema.addonProblems,
  });
}

describe("binaries", () => {
  test.each(SUPPORTED_MINORS)("%s has both architectures and a release of every CNI", (minor) => {
    expect(Object.keys(nodeBinaries(newestPatch(minor) ?? "", {}))).toEqual(["amd64", "arm64"]);
    for (const type of ["canal", "calico", "flannel", "weave"]) {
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
    [{ cni: { type: "cilium" } }, 'cni.type: "cilium" is not known'],
    [{ cni: { version: "3.1.0" } }, 'cni.version: "3.1.0" is not a pinned release of canal; use "3.31.7"'],
    [{ cni: { version: TOKEN } }, "cni.version: is a Terraform value"],
    [{ cni: { type: "custom" } }, "cni.manifest: is required"],
    [{ cni: { type: "none", manifest: MANIFEST } }, "cni.manifest: has no effect"],
    [{ cni: { type: "none", mtu: 1400 } }, "cni.mtu: 1400 has no effect"],
    [{ cni: { ports: [{ protocol: "icmp", port: 8 }] } }, "cni.ports[0].port: 8 is given for protocol icmp"],
    [{ cni: { ports: [{ protocol: "tcp", port: 9, endPort: 8 }] } }, "cni.ports[0].endPort: 8 does not end a range"],
    [{ cni: { ports: [{ protocol: "gre" }] } }, 'cni.ports[0].protocol: "gre" is not known'],
    [{ storageClasses: [{ name: "a" }, { name: "a" }] }, 'storageClasses[1].name: "a" is also used'],
    [{ storageClasses: ["a", "b"].map((name) => ({ name, default: true })) }, "keep one default"],
    [{ storageClasses: [{ name: "a", provisioner: "nfs", volumeType: "ssd" }] }, '"ssd" is for Cinder only'],
    [{ storageClasses: [{ name: "a", volumeType: "a", parameters: { type: "b" } }] }, "also set by parameters.type"],
    [{ manifests: [{ name: "a", url: MANIFEST.url }] }, 'manifests[0]: "a" needs exactly one source'],
    [{ manifests: [{ name: "a", inline: "./app.yaml" }] }, "has no apiVersion in document 1"],
    [{ manifests: [{ name: "a", inline: "# nothing" }] }, "holds no object"],
    [{ manifests: [{ name: "a", inline: "a: *missing" }] }, "manifests[0].inline"],
    [{ manifests: [{ name: "a", inline: "a: 1\nb: [hunter2" }] }, "(not shown) is not valid YAML at line 2"],
    [{ ingress: { pools: "edge" } }, "ingress.pools: is not a prop; did you mean pool?"],
  ])("%j is refused", (props, message) => {
    expect(() => choices(props)).toThrow(message);
  });

  test("the core needs a provisioner, and accepts what the OpenStack schema gives", () => {
    expect(schema.storageClassesSchema.safeParse([{ name: "a" }]).success).toBe(false);
    const { storageClasses } = choices({ storageClasses: [{ name: "a", volumeType: TOKEN, availabilityZone: "z" }] });
    expect(schema.storageClassesSchema.parse(storageClasses)[0]?.parameters).toEqual({
      type: TOKEN,
      availability: "z",
    });
  });

  test("a manifest with a Terraform value is not parsed, and ingress may be a boolean", () => {
    expect(choices({ manifests: [{ name: "a", inline: TOKEN }] }).manifests).toEqual([{ name: "a", inline: TOKEN }]);
    expect(choices({ ingress: true }).ingress).toEqual({ defaultClass: true, args: [] });
    expect(choices({ ingress: false }).ingress).toBeUndefined();
  });

  test.each<[object, string]>([
    [{ cni: { type: "weave" } }, "unmaintained"],
    [{ cni: { version: "3.31.7" } }, "does not support Kubernetes 1.36"],
    [{ storageClasses: [{ name: "a" }] }, "Cinder's driver is not installed"],
  ])("%j gets a warning", (props, warning) => {
    expect(schema.addonWarnings(choices(props))).toEqual([expect.stringContaining(warning)]);
  });

  test("traffic that is named twice gives one rule", () => {
    const ports = [{ protocol: 17, port: 8472, endPort: 8472 }, { protocol: "icmp" }];
    expect(cniTraffic(choices({ cni: { ports } }).cni)).toEqual([
      { protocol: "udp", port: 8472 },
      { protocol: "icmp" },
    ]);
  });
});

describe("cloud.conf", () => {
  test("OVN gets its method and its own security groups", () => {
    const config = cloudConfig({ ...CLOUD, loadBalancerProvider: "ovn" });
    expect(config).toMatch(/lb-provider="ovn"\nlb-method="SOURCE_IP_PORT"\n[^[]*manage-security-groups=true/);
    expect(cloudConfig(CLOUD)).toContain("manage-security-groups=false");
  });

  test("private clusters, and clouds without Octavia", () => {
    expect(cloudConfig({ ...CLOUD, floatingNetworkId: undefined })).toContain("internal-lb=true");
    expect(cloudConfig({ ...CLOUD, loadBalancers: false })).toContain("[LoadBalancer]\nenabled=false\n[");
  });

  test("a secret that gcfg would change is refused, and not shown", () => {
    expect(() => cloudConfig({ ...CLOUD, credentialSecret: "hunter2\r" })).toThrow(/^(?!.*hunter2).*carriage return/);
  });
});

describe("the node's files", () => {
  const everything = addonInput({
    cni: {},
    cloud: withOpenStack(CLOUD),
    storageClasses: DEFAULT_CINDER_CLASSES,
    ingress: choices({ ingress: true }).ingress,
    manifests: [{ name: "a", ...MANIFEST }],
    locate: ({ url, sha256 }) => ({ url: url.replace("https://", "http://mirror/"), sha256 }),
  });

  test("are private, small, and download from the mirror only", () => {
    const [file] = addonFiles(everything, openStack);
    expect(file?.mode).toBe(0o600);
    expect(file?.contents).not.toContain("https://");
    expect(gzipSync(file?.contents ?? "").length).toBeLessThan(3500);
  });

  test("an MTU with no room for the tunnel is refused", () => {
    expect(() => addonFiles(addonInput({ cni: { mtu: 1450 } }))).toThrow(/cni.mtu: 1450 .* give 1400 or less/);
  });

  test("are made without loading any package", () => {
    const entryPoints = [join(__dirname, "../../../lib/addons/index.ts")];
    const { metafile } = buildSync({ entryPoints, bundle: true, platform: "node", write: false, metafile: true });
    expect(Object.keys(metafile.inputs).filter((path) => path.includes("node_modules"))).toEqual([]);
  });
});
