import { findLeftovers } from "../../../../lib/openstack/orphans/leftovers";
import { findOrphans } from "../../../../lib/openstack/orphans/orphans";
import type { FakeResources } from "../../../support/fake-openstack";
import {
  decisionsById,
  everything,
  floatingIp,
  inventory,
  loadBalancer,
  ownerFieldsOf,
  serviceTag,
  volume,
} from "../../../support/leftovers";

const ID = "0123456789ab";
const OWNER = `prod-${ID}`;
const OTHER = "prod-ba9876543210";
const OUR_SERVER = { id: "ours", ...ownerFieldsOf.terraform(OWNER) };

const classify = (resources: FakeResources): object => decisionsById(findLeftovers(OWNER, inventory(resources)));

describe("ownership", () => {
  test("the owner of each kind of resource is recognised", () => {
    expect(classify(everything(OWNER))).toEqual({ lb: "delete", ip: "delete", group: "delete", disk: "delete" });
  });

  test.each([OTHER, "prod", `${OWNER}-${ID}`, `${OWNER}0`, `pre${OWNER}`, `${OWNER}_x`, `x ${OWNER}`, `prod-eu-${ID}`])(
    "nothing of the cluster %s is taken for ours",
    (owner) => {
      expect(classify(everything(owner))).toEqual({});
      expect(findOrphans({ name: "prod", id: ID }, inventory(everything(owner)))).toEqual([]);
    },
  );

  test("a load balancer that another cluster has taken over is classified by its name, not its old description", () => {
    const renamed = loadBalancer("lb", OTHER, { description: ownerFieldsOf.loadBalancer(OWNER).description });
    expect(classify({ loadbalancers: [renamed], floatingips: [floatingIp("ip", OWNER, "lb")] })).toEqual({
      ip: "keep",
    });
  });
});

describe("what is kept", () => {
  test("a load balancer that is shared or that the user supplied, with its address", () => {
    const loadbalancers = [
      loadBalancer("shared", OWNER, { tags: [serviceTag(OWNER), serviceTag("odd_name")] }),
      loadBalancer("brought", OWNER, { name: "mine" }),
      loadBalancer("two-services", OWNER, { tags: [serviceTag(OWNER), serviceTag(OWNER, "api"), "team"] }),
    ];
    expect(classify({ loadbalancers, floatingips: [floatingIp("ip", OWNER, "shared")] })).toEqual({
      shared: "keep",
      brought: "keep",
      "two-services": "delete",
      ip: "keep",
    });
  });

  test("an address that the user supplied, kept or requested", () => {
    const floatingips = [
      floatingIp("brought", OWNER, "lb", { description: "" }),
      floatingIp("kept", OWNER, undefined, { floating_ip_address: "203.0.113.8" }),
      floatingIp("named", OWNER, "lb", { tags: ["kube-cluster-reclaim-policy=Retain"] }),
    ];
    expect(classify({ loadbalancers: [loadBalancer("lb", OWNER)], floatingips })).toEqual({
      lb: "delete",
      kept: "doubt",
      named: "doubt",
    });
  });

  test("a security group on somebody else's port", () => {
    const security_groups = ["a", "b"].map((id) => ({ id, ...ownerFieldsOf.securityGroup(OWNER) }));
    const ports = [
      { id: "ours", ...ownerFieldsOf.terraform(OWNER), security_groups: ["a", "b"] },
      { id: "theirs", ...ownerFieldsOf.terraform(OTHER), security_groups: ["b"] },
    ];
    expect(classify({ security_groups, ports })).toEqual({ a: "delete", b: "keep" });
  });

  test("every volume that is not known to say Delete, or that something else needs", () => {
    const volumes = [
      volume("unknown", OWNER),
      volume("retained", OWNER, { policy: "Retain" }),
      volume("moved", OWNER, { policy: "Delete", server: "theirs" }),
      volume("attached", OWNER, { policy: "Delete", server: "ours" }),
      volume("copied", OWNER, { policy: "Delete" }),
    ];
    expect(classify({ volumes, servers: [OUR_SERVER], snapshots: [{ id: "s", volume_id: "copied" }] })).toEqual({
      unknown: "doubt",
      retained: "doubt",
      moved: "keep",
      attached: "delete",
      copied: "doubt",
    });
  });

  test.each([
    ["its description", { description: ownerFieldsOf.loadBalancer(OTHER).description }, OWNER],
    [
      "its description, by a name with a space",
      { description: ownerFieldsOf.loadBalancer("my cluster").description },
      OWNER,
    ],
    ["its floating IP's description", {}, OTHER],
  ])(
    "a load balancer that our cloud controller renamed, but that another cluster created according to %s",
    (_, more, owner) => {
      const resources = {
        loadbalancers: [loadBalancer("lb", OWNER, more)],
        floatingips: [floatingIp("ip", owner, "lb")],
      };
      expect(classify(resources)).toEqual(owner === OWNER ? { lb: "keep", ip: "keep" } : { lb: "keep" });
    },
  );
});
