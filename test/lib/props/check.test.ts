import { Token } from "cdktf";
import fc from "fast-check";
import { checkOpenStackProps } from "../../../lib/openstack/plan/validation";
import { checkGateProps } from "../../../lib/props/gate-schema";
import { checkKubernetesProps } from "../../../lib/props/kubernetes-schema";
import { InvalidPropsError } from "../../../lib/props/problems";

fc.configureGlobal({ seed: 1, numRuns: 60 });

const TOKEN = "${TfToken[TOKEN.1]}";
const NODE = {
  labels: { tier: "web" },
  taints: ["a=b:NoSchedule"],
  files: [{ path: "/opt/a", contents: "a", mode: "0600" }],
  units: [{ name: "a.service", contents: "[Service]", dropins: [{ name: "a.conf", contents: "" }] }],
};
const CLUSTER = {
  name: "prod",
  version: "1.34",
  sshKeys: ["ssh-ed25519 AAAAC3Nz"],
  cni: { type: "calico", version: "latest", mtu: 1400 },
  manifests: [{ name: "m", url: "https://example.org/m.yaml", sha256: "0".repeat(64) }],
  mirrors: {
    binaries: "https://m.invalid",
    manifests: "https://m.invalid",
    images: { "docker.io": "https://m.invalid" },
  },
  proxy: { url: "http://proxy.invalid:3128", noProxy: [".example.org"] },
  ntpServers: ["ntp.invalid"],
  apiServer: {
    extraSans: ["a.invalid"],
    extraArgs: { v: 2 },
    auditLog: true,
    oidc: { issuerUrl: "https://i.invalid", clientId: "k" },
  },
  kubelet: { config: { maxPods: 50 } },
  certificates: { validity: "24h" },
  health: { minReadyWorkers: "80%" },
};
const RANGES = { podCidr: "10.244.0.0/16", serviceCidr: "10.96.0.0/12" };
const KINDS = {
  openstack: {
    check: checkOpenStackProps,
    valid: {
      ...CLUSTER,
      image: "flatcar",
      flavor: "m1",
      controlPlane: NODE,
      etcd: { dedicated: true },
      network: { ...RANGES, cidr: "10.10.0.0/24", externalNetwork: "public", apiAllowedCidrs: ["192.0.2.0/24"] },
      nodePools: [{ ...NODE, name: "web", count: 2, without: [1] }],
      loadBalancer: { provider: "ovn", listeners: [{ port: 25, pool: "web" }] },
      ingress: { image: "traefik:v3" },
      resources: { cpu: "4" },
      storageClasses: [{ name: "fast" }],
    },
  },
  kubernetes: {
    check: checkKubernetesProps,
    valid: {
      ...CLUSTER,
      endpoint: "https://api.invalid:6443",
      network: { ...RANGES, mtu: 1500 },
      nodes: [
        { ...NODE, name: "cp", role: "control-plane", address: "192.0.2.1", etcdDevice: "/dev/vdb" },
        { name: "w", role: "worker", address: "192.0.2.2" },
      ],
    },
  },
  gate: {
    check: checkGateProps,
    valid: { kubeconfig: "a", workerNodes: ["w"], endpoints: ["https://a.invalid"], timeouts: { read: "1m" } },
  },
};

const AWKWARD = [
  undefined,
  null,
  true,
  0,
  -1,
  NaN,
  1e9,
  10n,
  "",
  " ",
  "constructor",
  "__proto__",
  [],
  {},
  [[]],
  [undefined],
  "::1",
  "fe80::1%eth0",
  "*.a",
  "0.0.0.0/0",
  "255.255.255.255/32",
  "https://[",
  "https://a/%",
  "\ud800",
  "etcd",
  TOKEN,
  `a b ${TOKEN}`,
  `https://a:${TOKEN}`,
  Token.asNumber(Token.asAny(null)),
  ["#{TfToken[TOKEN.2]}"],
  { resolve() {} },
  new Date(0),
  new Map(),
  () => 0,
  Symbol("a"),
];

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

function withValue(given: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Object.assign(Array.isArray(given) ? [] : {}, given);
  return Object.assign(copy, { [key]: withValue(Reflect.get(copy, key), rest, value) });
}

describe.each(Object.entries(KINDS))("the %s spec", (_, { check, valid }) => {
  const acceptsOrExplains = (props: unknown) => {
    try {
      check("it", props);
    } catch (error) {
      if (!(error instanceof InvalidPropsError)) throw error;
      expect(error.problems).not.toEqual([]);
      expect(error.message).not.toMatch(/TfToken|e\+298|Invalid input|\[object /);
    }
  };

  test("accepts its sample", () => {
    expect(() => check("it", valid)).not.toThrow();
  });

  test("accepts or explains any JSON", () => {
    fc.assert(fc.property(fc.jsonValue(), acceptsOrExplains), { numRuns: 50 });
  });

  test("accepts or explains its sample with any values replaced", () => {
    const value = fc.oneof(
      { arbitrary: fc.constantFrom<unknown>(...AWKWARD), weight: 4 },
      fc.jsonValue({ maxDepth: 2 }),
    );
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(valid)), value), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(changes, (all) => {
        acceptsOrExplains(all.reduce<unknown>((props, [path, item]) => withValue(props, path, item), valid));
      }),
    );
  });
});
