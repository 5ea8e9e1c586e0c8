import { classifyAfterDestroy } from "../../../../lib/openstack/destroy/kubernetes-resources";
import type { InventorySection } from "../../../../lib/openstack/orphans/inventory";
import type { FakeResources } from "../../../support/fake-openstack";
import { decisionsById, everything, floatingIp, inventory, ownerFieldsOf } from "../../../support/leftovers";

const ID = "0123456789ab";
const OWNER = `prod-${ID}`;
const OUR_SERVER = { id: "ours", ...ownerFieldsOf.terraform(OWNER) };

describe("after a destroy", () => {
  const noted = { floatingips: [floatingIp("ip", OWNER, "lb", { tags: ["kube-cluster-reclaim-policy=Delete"] })] };
  const decisions = (remains: FakeResources, unlisted: InventorySection[] = []) => {
    const { volumes = [], ...rest } = { ...everything(OWNER), ...noted };
    const resources = { ...rest, ...remains, volumes: [...volumes, ...(remains.volumes ?? [])] };
    return decisionsById(classifyAfterDestroy(ID, inventory(resources, unlisted)));
  };
  const ownershipId = (path: string) => `kube-cluster:${ID}:${path}`;
  const etcdVolume = { id: "etcd", description: ownershipId("control-plane/Default/1/volume"), status: "available" };
  const teamServer = {
    id: "team",
    metadata: { "kube-cluster-stamp": ownershipId("team:pools/batch/Default/1/server") },
  };
  const boundPort = {
    id: "p",
    description: ownershipId("pools/web/Default/1/port"),
    device_id: "s",
    device_owner: "compute:az1",
    security_groups: [],
  };
  const all = (decision: string) => ({ lb: decision, ip: decision, group: decision, disk: decision });

  test.each<[string, FakeResources, InventorySection[]]>([
    ["a server exists", { servers: [OUR_SERVER] }, []],
    ["Nova omits a server whose port is bound", { ports: [boundPort] }, []],
    ["servers cannot be listed", {}, ["servers"]],
    ["volumes cannot be listed", {}, ["volumes"]],
    ["another stack's server and an etcd volume exist", { servers: [teamServer], volumes: [etcdVolume] }, []],
  ])("nothing is deleted while %s", (_, remains, unlisted) => {
    expect(decisions(remains, unlisted)).toEqual(all("keep"));
  });

  test("nothing is deleted while the cluster can come back from etcd's volume", () => {
    expect(decisions({ volumes: [etcdVolume] })).toEqual(all("keep"));
  });

  test("only the claims stay with an etcd volume that the user took out of the state", () => {
    const retained = { ...etcdVolume, metadata: { "kube-cluster-reclaim-policy": "Retain" } };
    expect(decisions({ volumes: [retained] })).toEqual({ ...all("delete"), disk: "keep" });
  });

  test("everything is deleted with the cluster, though another stack's workers outlive it", () => {
    expect(decisions({ servers: [teamServer], volumes: [{ ...etcdVolume, status: "deleting" }] })).toEqual(
      all("delete"),
    );
  });

  test("an address without a note stays", () => {
    expect(decisions({ floatingips: [floatingIp("ip", OWNER, "lb")] })).toEqual({ ...all("delete"), ip: "doubt" });
  });
});
