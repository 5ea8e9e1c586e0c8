import { gzipSync } from "node:zlib";
import { addonFiles } from "../../../lib/addons";
import { SUPPORTED_MINORS } from "../../../lib/addons/binaries";
import { cloudConfig } from "../../../lib/openstack/addons/cloud-config";
import { CLOUD_PROVIDER_PINS } from "../../../lib/openstack/addons/pinned-releases";
import { openStack } from "../../../lib/openstack/cloud";
import { DEFAULT_CINDER_CLASSES, openStackStorageClassesSchema } from "../../../lib/openstack/props/storage-schema";
import { ingressSchema, storageClassesSchema } from "../../../lib/props/addon-schema";
import { checkProps } from "../../../lib/props/check";
import { object } from "../../../lib/props/values";
import { addonInput, CLOUD, withOpenStack } from "../../support/addon-input";

const MANIFEST = { url: "https://example.com/cni.yaml", sha256: "a".repeat(64) };
const TOKEN = "${TfToken[TOKEN.1]}";

test.each(SUPPORTED_MINORS)("Kubernetes %s has a pinned cloud controller", (minor) => {
  expect(CLOUD_PROVIDER_PINS[minor]?.controller.length).toBeGreaterThan(0);
});

describe("storage classes", () => {
  const parse = (props: object) =>
    checkProps("test", props, { schema: object({ storageClasses: openStackStorageClassesSchema }) });

  test.each<[object, string]>([
    [{ storageClasses: [{ name: "a", provisioner: "nfs", volumeType: "ssd" }] }, '"ssd" is for Cinder only'],
    [{ storageClasses: [{ name: "a", volumeType: "a", parameters: { type: "b" } }] }, "also set by parameters.type"],
  ])("%j is refused", (props, message) => {
    expect(() => parse(props)).toThrow(message);
  });

  test("the core needs a provisioner, and accepts what the OpenStack schema returns", () => {
    expect(storageClassesSchema.safeParse([{ name: "a" }]).success).toBe(false);
    const { storageClasses } = parse({ storageClasses: [{ name: "a", volumeType: TOKEN, availabilityZone: "z" }] });
    expect(storageClassesSchema.parse(storageClasses)[0]?.parameters).toEqual({
      type: TOKEN,
      availability: "z",
    });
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
    ingress: ingressSchema.parse(true),
    manifests: [{ name: "a", ...MANIFEST }],
    locate: ({ url, sha256 }) => ({ url: url.replace("https://", "http://mirror/"), sha256 }),
  });

  test("are private, small, and download from the mirror only", () => {
    const [file] = addonFiles(everything, openStack);
    expect(file?.mode).toBe(0o600);
    expect(file?.contents).not.toContain("https://");
    expect(gzipSync(file?.contents ?? "").length).toBeLessThan(3500);
  });
});
