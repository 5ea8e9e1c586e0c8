// A KubernetesCluster on machines that the user declares. The lab's servers play the machines.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TerraformStack } from "cdktf";
import {
  KubernetesCluster,
  NetworkingSecgroupRuleV2,
  NetworkingSecgroupV2,
  OpenStackLoadBalancer,
  OpenStackNetwork,
  OpenStackNodePool,
  OpenstackProvider,
  type RestoreOptions,
} from "cdktf-kube-cluster";
import { LabApp, STACK } from "../support/lab-app";

const NAMES = ["own-1", "own-2", "own-3"];

let app: LabApp;

function synth(reinstalled: readonly string[] = [], restore?: RestoreOptions, etcdDevice?: string) {
  const { image, flavor, network: lab, ...props } = app.lab.props;
  return app.terraform
    .synth((root) => {
      const stack = new TerraformStack(root, STACK);
      new OpenstackProvider(stack, "openstack");
      const network = new OpenStackNetwork(stack, "network", { name: "own", ...lab });
      const group = new NetworkingSecgroupV2(stack, "open", { name: "open" });
      const rule = new NetworkingSecgroupRuleV2(stack, "all", {
        securityGroupId: group.id,
        direction: "ingress",
        ethertype: "IPv4",
      });
      const { nodes } = new OpenStackNodePool(stack, "machines", {
        name: "own",
        count: NAMES.length,
        image,
        flavor,
        network,
        securityGroupIds: [group.id],
        userData: ({ name }): string => cluster.ignition(name),
        replaceServers: Object.fromEntries(reinstalled.map((name) => [name, "again"])),
      });
      const balancer = new OpenStackLoadBalancer(stack, "api", { name: "own", network, floatingIp: true });
      const listener = balancer.addListener({ port: 6443, healthPath: "/readyz" });
      const members = nodes.map(({ name, address }) => listener.addMember(stack, `member-${name}`, { name, address }));
      const { version, mirrors, cni, addons } = props;
      const cluster: KubernetesCluster = new KubernetesCluster(stack, "cluster", {
        name: "own",
        version,
        mirrors,
        cni,
        addons,
        endpoint: `https://${balancer.address}:6443`,
        internalEndpoint: `https://${balancer.privateAddress}:6443`,
        network: { mtu: 1450 },
        nodes: nodes.map(({ name, address }) => ({ name, address, role: "control-plane", taints: [], etcdDevice })),
        kubeconfigPath: app.kubeconfigPath,
        timeouts: { create: "6m", update: "6m", delete: "3m" },
        restore,
      });
      cluster.attach({
        serverIds: Object.fromEntries(nodes.map(({ name, server }) => [name, server.id])),
        dependsOn: [rule, listener.monitor, ...members],
      });
    })
    .stack();
}

const write = (name: string) => app.kubectl(["create", "secret", "generic", name]);

beforeAll(async () => {
  app = await LabApp.create("own");
  await synth().apply();
});
afterAll(() => app.dispose());

test("a plan that reinstalls two control planes is refused", async () => {
  const { stderr } = await synth(NAMES.slice(0, 2)).tryRun("plan", "-no-color");
  expect(stderr.replace(/\s+/g, " ")).toContain("serverIds replaces own-1 and own-2 at once");
});

test("a running member refuses another disk for etcd, and keeps its data", async () => {
  const { exitCode, output } = await synth([], undefined, "/dev/sdz").tryRun("apply", "-no-color", "-auto-approve");
  expect(exitCode).toBe(1);
  expect(output).toContain("nothing was changed: etcdDevice is not the disk that has etcd's data");
  expect(await app.status()).toMatchObject({ haEtcdReplicasReady: 3 });
});

test("machines that are reinstalled for a restore come back with the snapshot's data", async () => {
  await write("before");
  const file = join(app.terraform.directory, "etcd.db");
  expect(await app.program("backup", "--output", file)).toMatchObject({ code: 0 });
  const snapshot = await app.lab.publish(`${app.project.name}.example/etcd.db`, readFileSync(file));
  await write("lost");

  await synth(NAMES, { id: 1, ...snapshot }).apply();

  const { stdout } = await app.kubectl(["get", "secrets", "before", "lost", "--ignore-not-found", "-o", "name"]);
  expect(stdout).toBe("secret/before\n");
  expect(await app.status()).toMatchObject({ haPhase: "ha-healthy", haEtcdReplicasReady: 3 });
});

test("removing restore replaces nothing, and a destroy leaves nothing", async () => {
  const before = await app.serverIds();
  const stack = synth(NAMES);
  await stack.apply();
  expect(await app.serverIds()).toEqual(before);
  await stack.destroy();
  expect(await app.project.inventory()).toEqual([]);
});
