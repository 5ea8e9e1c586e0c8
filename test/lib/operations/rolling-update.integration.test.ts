import { setTimeout as sleep } from "node:timers/promises";
import type { KubeObject } from "../../../lib/kube";
import { readStatus } from "../../../lib/operations/status/status";
import { AgentFolders } from "../../support/agent-folders";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { SimulatedCluster } from "../../support/simulated-cluster";
import { useApiServer } from "../../support/use-api-server";

const OFFERS = "/api/v1/namespaces/kube-cluster-file-sets/secrets";

interface Offer extends KubeObject {
  readonly data: object;
}

/** Opens each offer with the real receive.sh, and answers as the rest of the agent would. */
class Agents {
  readonly events: string[] = [];
  readonly failing = new Set<string>();
  readonly serials = new Map<string, number>();
  private readonly seen = new Set<string | undefined>();
  private isStopped = false;
  private readonly running = this.watch();

  constructor(private readonly scene: SimulatedCluster) {}

  stop(): Promise<void> {
    this.isStopped = true;
    return this.running;
  }

  private async watch(): Promise<void> {
    for (await sleep(0); !this.isStopped; await sleep(30)) {
      const offers = await this.scene.server.client.list<Offer>(OFFERS);
      const unseen = offers.filter(({ metadata }) => !this.seen.has(metadata.resourceVersion));
      for (const { metadata } of unseen) this.seen.add(metadata.resourceVersion);
      await Promise.all(unseen.map((offer) => this.answer(offer)));
    }
  }

  private async answer({ metadata: { name }, data }: Offer): Promise<void> {
    const { scene } = this;
    const empty = { node: name, revision: "", sshKeys: [], files: [], units: [] };
    const folders = new AgentFolders(scene.server.directory, empty, this.serials.get(name) ?? 1);
    const { exitCode, stdout } = await folders.receive(data);
    if (exitCode !== 0) return scene.annotate(name, { update: `refused ${stdout.trim()}` });

    const { serial, install, files } = folders.opened();
    const state = install ? "installs" : "downloads";
    this.events.push(`${name} ${state}${(await scene.node(name))?.spec?.unschedulable ? " cordoned" : ""}`);
    if (this.failing.has(`${name} ${state}`))
      return scene.annotate(name, { update: `failed ${serial} the disk is full` });
    if (!install) return scene.annotate(name, { update: `prepared ${serial}` });

    const settings = atob(files.find(({ path }) => path.endsWith("/node.json"))?.data ?? "");
    const { revision, version } = JSON.parse(settings) as { revision: string; version: string };
    await scene.server.client.mergePatch(`/api/v1/nodes/${name}/status`, {
      status: { nodeInfo: { kubeletVersion: `v${version}` } },
    });
    await scene.annotate(name, { revision, addons: revision, serial: String(serial) });
  }
}

const server = useApiServer();

const nodes = nodeProps(3, 2);
const files = [{ path: "/etc/motd", contents: "hello" }];
const [first, withFile, upgraded] = [{}, { files }, { version: "1.35.0" }].map((props) =>
  managedNodes(nodes, props),
) as [ReturnType<typeof managedNodes>, ReturnType<typeof managedNodes>, ReturnType<typeof managedNodes>];
const installs = (...names: string[]): string[] => names.map((name) => `${name} installs`);
let scene: SimulatedCluster;
let agents: Agents;

beforeEach(async () => {
  scene = new SimulatedCluster(server());
  await scene.boot(first);
  await scene.reconcile(first);
  agents = new Agents(scene);
});
afterEach(() => agents.stop());

test("downloads everywhere first, then drains and upgrades one node after another", async () => {
  await Promise.all([scene.pod("web", "w2"), scene.budget("web", 0)]);
  const rolled = scene.reconcile(upgraded);
  await Promise.race([rolled, scene.untilLogged("w2: draining; pod kube-system/web is held")]);
  expect((await readStatus(server().client, {})).phase).toBe("Upgrading");
  await scene.budget("web", 1);
  await rolled;
  expect(agents.events.slice(0, 5).sort()).toEqual(nodes.map(({ name }) => `${name} downloads`));
  expect(agents.events.slice(5)).toEqual(nodes.map(({ name }) => `${name} installs cordoned`));
  expect((await readStatus(server().client, {})).phase).toBe("Running");
  expect(await server().client.list(OFFERS)).toEqual([]);
});

test("touches no node when one cannot download", async () => {
  agents.failing.add("w2 downloads");
  await expect(scene.reconcile(upgraded)).rejects.toThrow("stopped at node w2: the disk is full");
  expect(agents.events.filter((event) => !event.endsWith("downloads"))).toEqual([]);
});

test("stops at a failure, and going back also mends the node that never reported the change", async () => {
  agents.failing.add("cp2 installs");
  await expect(scene.reconcile(withFile)).rejects.toThrow("stopped at node cp2: the disk is full");
  expect((await readStatus(server().client, {})).warnings).toContainEqual(expect.stringContaining("deploy again"));
  agents.failing.clear();
  await scene.reconcile(first);
  expect(agents.events).toEqual(installs("cp1", "cp2", "cp2", "cp1"));
  expect((await readStatus(server().client, {})).warnings).toEqual([]);
});

test("takes no member out while another is sick, whatever the gate skips", async () => {
  await scene.annotate("cp1", { revision: "old" });
  server().nodeNetwork.states.set("192.0.2.13:2381", "sick");
  await expect(scene.reconcile(first, { until: "api", skip: ["etcd"] }, 0)).rejects.toThrow(
    /stopped at node cp1: .*etcd on cp3/,
  );
  expect(agents.events).toEqual([]);
});

test("gets past a serial from a clock that ran ahead", async () => {
  await scene.annotate("w1", { revision: "old" });
  agents.serials.set("w1", Date.now() + 3600_000);
  await scene.reconcile(first);
  expect(agents.events).toEqual(installs("w1"));
});

test("leaves a dead worker's set for it to find, and takes it back when it is no longer wanted", async () => {
  await agents.stop();
  const revision = (await scene.node("w2"))?.metadata.annotations?.["kube-cluster/revision"] ?? "";
  await Promise.all([scene.annotate("w2", { revision: "old" }), scene.objects.renewLease("w2", 3600_000)]);
  server().nodeNetwork.states.set("192.0.2.102", "refuse");
  await scene.reconcile(first, { minReadyWorkers: 1 });
  expect(await server().client.list(OFFERS)).toMatchObject([{ metadata: { name: "w2" } }]);
  await scene.annotate("w2", { revision });
  await scene.reconcile(first, { minReadyWorkers: 1 });
  expect(await server().client.list(OFFERS)).toEqual([]);
});
