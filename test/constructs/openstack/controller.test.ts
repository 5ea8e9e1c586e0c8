import { TerraformStack } from "cdktf";
import { OpenstackProvider } from "cdktf-kube-cluster";
import { newCluster, problemsOf, Synthesized } from "../../support/synth";

const batch = { name: "batch", count: 1, maxCount: 3 };
const said = (props: object) => problemsOf(() => newCluster(props)).map(({ prop, message }) => `${prop}: ${message}`);

test.each([
  [{ nodePools: [{ ...batch, maxCount: 0 }] }, "nodePools[0].maxCount: 0 is less than count; give at least 1"],
  [{ nodePools: [{ ...batch, maxCount: 300 }] }, "is too small for 301 nodes"],
  [{ nodePools: [batch], cloudProvider: false }, "nodePools[0].maxCount: needs the cloud credential"],
  [{ nodePools: [batch], health: { enabled: false } }, "nodePools[0].maxCount: needs the gate"],
  [{ name: "a".repeat(30), nodePools: [{ ...batch, name: "b".repeat(30) }] }, `-a2" too long`],
  [{ autoRepair: true, cloudProvider: false }, "autoRepair: needs the cloud credential"],
  [{ autoRepair: { after: "5s" } }, 'is too short; give at least "30s"'],
  [{ osUpdates: { window: "at night" } }, 'osUpdates.window: "at night" is not a window'],
  [{ osUpdates: { window: "02:00-02:10" } }, "give at least 30 minutes"],
  [{ osUpdates: { window: "02:00-05:00", timeZone: "Berlin" } }, 'osUpdates.timeZone: "Berlin" is not a time zone'],
  [{ osUpdates: { windows: "02:00-05:00" } }, "window"],
  [{ osUpdates: "on" }, '"staged"'],
  [{ osUpdates: { window: "02:00-05:00" }, health: { enabled: false } }, "osUpdates.window: needs the gate"],
  [
    { nodePools: [batch], autoscaler: { extraArgs: { "--leader-elect": false } } },
    '["leader-elect"]: "false" would override',
  ],
])("refuses %j", (props, message) => {
  expect(said(props).join("\n")).toContain(message);
});

test.each([
  [{ autoscaler: {} }, "autoscaler: has nothing to scale"],
  [{ nodePools: [{ ...batch, count: 0 }], ingress: { pool: "batch" } }, "ingress: would have no members"],
])("refuses %j at synth, when no more pools can come", (props, message) => {
  expect(() => new Synthesized(newCluster(props))).toThrow(message);
});

test("a scaled node is a port that the gate waits for, and no server or load balancer member", () => {
  const stack = new Synthesized(newCluster({ nodePools: [batch], ingress: true }));
  const namesOf = (type: string) =>
    stack.all(type).flatMap(({ name }) => (String(name).includes("batch") ? [name] : []));
  expect(namesOf("networking_port_v2")).toEqual(["prod-batch-1", "prod-batch-a1", "prod-batch-a2"]);
  expect(new Set([...namesOf("compute_instance_v2"), ...namesOf("lb_member_v2")])).toEqual(new Set(["prod-batch-1"]));
  const [gate = ""] = stack.addresses(
    /^terraform_data.*fleet_gate_check_[0-9A-F]|^null_resource.*fleet_gate_check_[0-9A-F]/,
  );
  expect(stack.before(gate)).toEqual(expect.arrayContaining(stack.addresses(/port_v2.*batch_a\d/)));
});

test("a pool in another stack makes the cluster's stack install the autoscaler", () => {
  const wanted = (maxCount?: number) => {
    const cluster = newCluster();
    const team = new TerraformStack(cluster.node.root, "team");
    new OpenstackProvider(team, "openstack");
    cluster.addNodePool(team, { ...batch, maxCount });
    const stack = new Synthesized(cluster);
    return stack.addresses(/^local.*fleet_gate_wanted/).map((address) => stack.blocks.get(address));
  };
  expect(wanted(3)).not.toEqual(wanted());
});
