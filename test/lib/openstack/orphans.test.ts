import { judgeAfterDestroy } from "../../../lib/openstack/destroy/kubernetes-resources";
import type { Inventory, InventoryPart } from "../../../lib/openstack/orphans/inventory";
import { findLeftovers, type Leftover } from "../../../lib/openstack/orphans/leftovers";
import { findOrphans } from "../../../lib/openstack/orphans/orphans";
import type { Holdings } from "../../support/fake-openstack";
import { floatingIp, loadBalancer, marksOf, serviceTag, volume } from "../../support/leftovers";

const ID = "0123456789ab";
const MARK = `prod-${ID}`;
const OTHER = "prod-ba9876543210";
const OUR_SERVER = { id: "ours", ...marksOf.terraform(MARK) };

function inventory(
  { loadbalancers, floatingips, security_groups, ...same }: Holdings,
  unlisted: InventoryPart[] = [],
): Inventory {
  return {
    servers: [],
    ports: [],
    volumes: [],
    snapshots: [],
    ...same,
    gaps: unlisted.map((part) => ({ part })),
    loadBalancers: loadbalancers ?? [],
    floatingIps: floatingips ?? [],
    securityGroups: security_groups ?? [],
  } as unknown as Inventory;
}

const fates = (leftovers: readonly Leftover[]): object =>
  Object.fromEntries(leftovers.map(({ id, fate }) => [id, fate]));
const judge = (holdings: Holdings): object => fates(findLeftovers(MARK, inventory(holdings)));

function everything(mark: string): Holdings {
  return {
    loadbalancers: [loadBalancer("lb", mark)],
    floatingips: [floatingIp("ip", mark, "lb")],
    security_groups: [{ id: "group", ...marksOf.securityGroup(mark) }],
    volumes: [volume("disk", mark, { policy: "Delete" })],
  };
}

describe("whose it is", () => {
  test("each kind of mark is recognised", () => {
    expect(judge(everything(MARK))).toEqual({ lb: "delete", ip: "delete", group: "delete", disk: "delete" });
  });

  test.each([OTHER, "prod", `${MARK}-${ID}`, `${MARK}0`, `pre${MARK}`, `${MARK}_x`, `x ${MARK}`, `prod-eu-${ID}`])(
    "nothing of the cluster %s is taken for ours",
    (mark) => {
      expect(judge(everything(mark))).toEqual({});
      expect(findOrphans({ name: "prod", id: ID }, inventory(everything(mark)))).toEqual([]);
    },
  );

  test("a load balancer that another cluster has taken over is judged by its name, not its old description", () => {
    const renamed = loadBalancer("lb", OTHER, { description: marksOf.loadBalancer(MARK).description });
    expect(judge({ loadbalancers: [renamed], floatingips: [floatingIp("ip", MARK, "lb")] })).toEqual({ ip: "keep" });
  });
});

describe("what stays", () => {
  test("a load balancer that is shared or brought, with its address", () => {
    const loadbalancers = [
      loadBalancer("shared", MARK, { tags: [serviceTag(MARK), serviceTag("odd_name")] }),
      loadBalancer("brought", MARK, { name: "mine" }),
      loadBalancer("two-services", MARK, { tags: [serviceTag(MARK), serviceTag(MARK, "api"), "team"] }),
    ];
    expect(judge({ loadbalancers, floatingips: [floatingIp("ip", MARK, "shared")] })).toEqual({
      shared: "keep",
      brought: "keep",
      "two-services": "delete",
      ip: "keep",
    });
  });

  test("an address that was brought, kept or asked for", () => {
    const floatingips = [
      floatingIp("brought", MARK, "lb", { description: "" }),
      floatingIp("kept", MARK, undefined, { floating_ip_address: "203.0.113.8" }),
      floatingIp("named", MARK, "lb", { tags: ["kube-cluster-reclaim-policy=Retain"] }),
    ];
    expect(judge({ loadbalancers: [loadBalancer("lb", MARK)], floatingips })).toEqual({
      lb: "delete",
      kept: "doubt",
      named: "doubt",
    });
  });

  test("a security group on somebody else's port", () => {
    const security_groups = ["a", "b"].map((id) => ({ id, ...marksOf.securityGroup(MARK) }));
    const ports = [
      { id: "ours", ...marksOf.terraform(MARK), security_groups: ["a", "b"] },
      { id: "theirs", ...marksOf.terraform(OTHER), security_groups: ["b"] },
    ];
    expect(judge({ security_groups, ports })).toEqual({ a: "delete", b: "keep" });
  });

  test("every volume that is not known to say Delete, or that something else needs", () => {
    const volumes = [
      volume("unknown", MARK),
      volume("retained", MARK, { policy: "Retain" }),
      volume("moved", MARK, { policy: "Delete", server: "theirs" }),
      volume("attached", MARK, { policy: "Delete", server: "ours" }),
      volume("copied", MARK, { policy: "Delete" }),
    ];
    expect(judge({ volumes, servers: [OUR_SERVER], snapshots: [{ id: "s", volume_id: "copied" }] })).toEqual({
      unknown: "doubt",
      retained: "doubt",
      moved: "keep",
      attached: "delete",
      copied: "doubt",
    });
  });

  test.each([
    ["its description", { description: marksOf.loadBalancer(OTHER).description }, MARK],
    ["its description, by a name with a space", { description: marksOf.loadBalancer("my cluster").description }, MARK],
    ["its floating IP's description", {}, OTHER],
  ])("a load balancer that our cloud controller renamed, but that another cluster made by %s", (_, more, owner) => {
    const holdings = { loadbalancers: [loadBalancer("lb", MARK, more)], floatingips: [floatingIp("ip", owner, "lb")] };
    expect(judge(holdings)).toEqual(owner === MARK ? { lb: "keep", ip: "keep" } : { lb: "keep" });
  });
});

describe("after a destroy", () => {
  const noted = { floatingips: [floatingIp("ip", MARK, "lb", { tags: ["kube-cluster-reclaim-policy=Delete"] })] };
  const verdicts = (remains: Holdings, unlisted: InventoryPart[] = []) => {
    const { volumes = [], ...rest } = { ...everything(MARK), ...noted };
    const holdings = { ...rest, ...remains, volumes: [...volumes, ...(remains.volumes ?? [])] };
    return fates(judgeAfterDestroy(ID, inventory(holdings, unlisted)));
  };
  const stamp = (part: string) => `kube-cluster:${ID}:${part}`;
  const etcdVolume = { id: "etcd", description: stamp("control-plane/Default/1/volume"), status: "available" };
  const teamServer = { id: "team", metadata: { "kube-cluster-stamp": stamp("team:pools/batch/Default/1/server") } };
  const boundPort = {
    id: "p",
    description: stamp("pools/web/Default/1/port"),
    device_id: "s",
    device_owner: "compute:az1",
    security_groups: [],
  };
  const all = (fate: string) => ({ lb: fate, ip: fate, group: fate, disk: fate });

  test.each<[string, Holdings, InventoryPart[]]>([
    ["a server stands", { servers: [OUR_SERVER] }, []],
    ["Nova omits a server whose port is bound", { ports: [boundPort] }, []],
    ["servers cannot be listed", {}, ["servers"]],
    ["another stack's server stands, and etcd's volume", { servers: [teamServer], volumes: [etcdVolume] }, []],
  ])("nothing goes while %s", (_, remains, unlisted) => {
    expect(verdicts(remains, unlisted)).toEqual(all("keep"));
  });

  test("nothing goes while the cluster can come back from etcd's volume", () => {
    expect(verdicts({ volumes: [etcdVolume] })).toEqual(all("keep"));
  });

  test("only the claims stay with an etcd volume that the user took out of the state", () => {
    const retained = { ...etcdVolume, metadata: { "kube-cluster-reclaim-policy": "Retain" } };
    expect(verdicts({ volumes: [retained] })).toEqual({ ...all("delete"), disk: "keep" });
  });

  test("all goes with the cluster, though another stack's workers outlive it", () => {
    expect(verdicts({ servers: [teamServer], volumes: [{ ...etcdVolume, status: "deleting" }] })).toEqual(
      all("delete"),
    );
  });

  test("an address without a note stays", () => {
    expect(verdicts({ floatingips: [floatingIp("ip", MARK, "lb")] })).toEqual({ ...all("delete"), ip: "doubt" });
  });
});

describe("orphans", () => {
  const disk = volume("disk", MARK);
  const etcdVolume = { id: "etcd", metadata: { "kube-cluster": "prod", "kube-cluster-id": ID } };
  const query = { name: "prod", given: ["all"] };

  test.each([
    ["a server", inventory({ volumes: [disk], servers: [OUR_SERVER] })],
    ["only etcd's volume", inventory({ volumes: [disk, etcdVolume] })],
    ["servers that cannot be listed", inventory({ volumes: [disk] }, ["servers"])],
    ["volumes that cannot be listed", inventory({ volumes: [disk] }, ["volumes"])],
  ])("a cluster with %s has none", (_, facts) => {
    expect(fates(findOrphans(query, facts))).toEqual({ disk: "keep" });
  });

  test("a new cluster of the same name does not shield the old one's", () => {
    const facts = inventory({ ...everything(OTHER), volumes: [disk], servers: [OUR_SERVER] });
    expect(fates(findOrphans({ name: "prod" }, facts))).toEqual({
      lb: "delete",
      ip: "delete",
      group: "delete",
      disk: "keep",
    });
  });

  test("what is in doubt goes when it is named, and what is in use never does", () => {
    const facts = inventory({ volumes: [disk, volume("other", MARK), volume("used", MARK, { server: "theirs" })] });
    expect(fates(findOrphans({ name: "prod", given: ["disk", "used"] }, facts))).toEqual({
      disk: "delete",
      other: "doubt",
      used: "keep",
    });
  });
});
