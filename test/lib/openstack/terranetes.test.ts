import { checkOpenStackProps } from "../../../lib/openstack/plan/validation";
import { fromTerranetes, type TerranetesVariable } from "../../../lib/openstack/props/terranetes";
import { InvalidPropsError } from "../../../lib/props/problems";

const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 me";
const master = { labels: ["master"] };
const compute = { labels: ["compute"] };
const role = (name: string) => ({ [`node-role.kubernetes.io/${name}`]: "" });
const convert = (fields: object) => fromTerranetes({ version: "1.36", nodes: [master, compute], ...fields });

function problemsOf(k8s: unknown): string[] {
  try {
    fromTerranetes(k8s as TerranetesVariable);
  } catch (error) {
    if (error instanceof InvalidPropsError) return error.problems.map(({ prop, message }) => `${prop}: ${message}`);
    throw error;
  }
  return [];
}

test("a variable with every field becomes props that a cluster accepts", () => {
  const props = fromTerranetes({
    version: "1.36.1",
    image: "",
    pubkeys: [KEY],
    cni: { type: "calico", version: "latest", extra: false },
    storages: [
      { name: "fast", type: "cinder", params: { type: "ssd" } },
      { name: "slow", type: "cinder" },
    ],
    etcd: { type: "pod", discovery: "static", image: "", nodes: [{ type: "", image: "" }] },
    nodes: [{ ...master, type: "small", image: "" }, ...Array(2).fill({ ...compute, type: "large", image: "fcos" })],
    pki: { type: "local" },
    network: {
      cidr: "10.1.0.0/24",
      base: "9",
      dhcp: false,
      dns: ["192.0.2.53"],
      upstream: "up",
      fip: false,
      pool: "p",
    },
  });
  expect(props).toStrictEqual({
    version: "1.36.1",
    sshKeys: [KEY],
    cni: { type: "calico", version: "latest" },
    highAvailability: false,
    controlPlane: { flavor: "small", labels: role("master") },
    nodePools: [{ name: "compute", count: 2, flavor: "large", image: "fcos", labels: role("compute") }],
    storageClasses: [
      { name: "fast", parameters: { type: "ssd" }, default: true },
      { name: "slow", parameters: {}, default: false },
    ],
    network: { cidr: "10.1.0.0/24", dhcp: false, dnsServers: ["192.0.2.53"], externalNetwork: "up", floatingIp: false },
  });
  expect(checkOpenStackProps("test", { ...props, name: "a", image: "b", flavor: "c" }).nodePools).toHaveLength(1);
});

test("what the variable leaves out hides no default that the result is spread over", () => {
  const defaults = { sshKeys: [KEY], cni: { type: "flannel" }, storageClasses: [{ name: "own" }] };
  expect({ ...defaults, ...convert({}) }).toMatchObject(defaults);
  expect(convert({ network: { upstream: "" } }).network).toStrictEqual({});
});

test("the pool of floating IPs is used if there is no upstream network", () => {
  expect(convert({ network: { pool: "public" } }).network.externalNetwork).toBe("public");
});

test("three masters are high availability", () => {
  expect(convert({ nodes: [master, compute, master, master] }).highAvailability).toBe(true);
});

test("pools are named by their roles, in whatever order those are given", () => {
  const labels = [["gpu", "compute"], ["master"], [], ["compute", "gpu", "gpu"], ["etcd"]];
  const { nodePools = [] } = convert({ nodes: labels.map((list) => ({ labels: list })) });
  expect(nodePools.map(({ name, count }) => `${name} ${count}`)).toEqual([
    "compute-gpu 2",
    "worker 1",
    "etcd-worker 1",
  ]);
  expect(nodePools[0]?.labels).toEqual({ ...role("compute"), ...role("gpu") });
});

test.each([
  ["alone", [master], []],
  ["with a second role", [{ labels: ["master", "compute"] }, compute], []],
  ["beside workers", [master, compute], undefined],
])("the taints of a master %s", (_, nodes, taints) => {
  expect(convert({ nodes }).controlPlane?.taints).toEqual(taints);
});

test.each([
  [{ version: "1.14.3" }, /^version: "1.14.3" is not a supported version; use one of/],
  [{ nodes: undefined }, /^nodes: is required/],
  [{ nodes: [compute] }, /^nodes: 0 have the label "master"/],
  [{ nodes: [master, master] }, /^nodes: 2 have the label "master"/],
  [{ nodes: [master, compute, { ...compute, type: "big" }] }, /^nodes\[2\].type: differs from that of nodes\[1\]/],
  [{ nodes: [master, { labels: ["a-b"] }, { labels: ["a", "b"] }] }, /^nodes\[2\].labels: differs/],
  [{ nodes: [master, { labels: ["Big Disk"] }] }, /^nodes\[1\].labels\[0\]: "Big Disk" is not a valid name/],
  [{ pubkeys: ["YOUR_KEY"] }, /^pubkeys\[0\]: "YOUR_KEY" is not one public key/],
  [{ pubkey: [KEY] }, /did you mean pubkeys\?/],
  [{ image: "hyperkube" }, /^image: "hyperkube" cannot be used.*mirrors.images/],
  [{ cni: { type: "romana" } }, /^cni.type: "romana" is not known/],
  [{ cni: { extra: true } }, /^cni.extra: true has no counterpart/],
  [{ storages: [{ name: "a", type: "ebs" }] }, /^storages\[0\].type: "ebs" is not/],
  [{ etcd: { type: "vm" } }, /^etcd.type: "vm" .*etcd.dedicated/],
  [{ etcd: { discovery: "https://example.org" } }, /^etcd.discovery: /],
  [{ pki: { type: "vault" } }, /^pki.type: "vault"/],
  [{ network: { cidr: "10.0.0.1/24" } }, /^network.cidr: .*did you mean "10.0.0.0\/24"/],
  [{ network: { fip: "yes" } }, /^network.fip: "yes" has the wrong type/],
])("%j is refused by its own name", (fields, problem) => {
  expect(problemsOf({ version: "1.36", nodes: [master], ...fields })).toEqual([expect.stringMatching(problem)]);
});

test("one error lists every problem", () => {
  expect(problemsOf({ version: "1.14.3", nodes: [compute] })).toHaveLength(2);
  expect(problemsOf(undefined)).toEqual([expect.stringMatching(/^props: is required/)]);
});
