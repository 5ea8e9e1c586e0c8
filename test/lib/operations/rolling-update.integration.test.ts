import type { KubeObject } from "../../../lib/kube";
import { keysAtStage, rotationLabel } from "../../../lib/model/rotation";
import type { ServerUpdater } from "../../../lib/model/server-updates";
import { readStatus } from "../../../lib/operations/status/status";
import { createRotationKeys } from "../../../lib/pki/rotation-keys";
import { pollUntil } from "../../../lib/util/poll";
import { AgentFolders } from "../../support/agent-folders";
import { managedNodes, nodeProps, SECRETS } from "../../support/cluster-model";
import { SimulatedCluster } from "../../support/simulated-cluster";
import { useApiServer } from "../../support/use-api-server";

const UPDATES = "/api/v1/namespaces/kube-cluster-file-sets/secrets";

interface Update extends KubeObject {
  readonly data: object;
}

interface NodeSettings {
  readonly revision: string;
  readonly version: string;
  readonly etcd?: { readonly raise?: boolean };
}

async function runEtcd(node: string, tag: string): Promise<void> {
  await server().client.request("PATCH", `/api/v1/namespaces/kube-system/pods/etcd-${node}`, {
    body: [{ op: "replace", path: "/spec/containers/0/image", value: `registry.k8s.io/etcd:${tag}` }],
    contentType: "application/json-patch+json",
  });
}

/** Opens each update with the real receive.sh, and answers as the rest of the agent would. */
class Agents {
  readonly events: string[] = [];
  readonly failing = new Set<string>();
  readonly serials = new Map<string, number>();
  private readonly seen = new Set<string | undefined>();
  private isStopped = false;
  private readonly running: Promise<void>;

  constructor(private readonly cluster: SimulatedCluster) {
    this.running = this.watch();
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.running;
  }

  private async watch(): Promise<void> {
    await pollUntil({ deadline: Infinity, pauseMs: 30 }, async () => {
      if (this.isStopped) return true;
      const updates = await this.cluster.server.client.list<Update>(UPDATES);
      const unseen = updates.filter(({ metadata }) => !this.seen.has(metadata.resourceVersion));
      for (const { metadata } of unseen) this.seen.add(metadata.resourceVersion);
      await Promise.all(unseen.map((update) => this.answer(update)));
      return undefined;
    });
  }

  private async answer({ metadata: { name }, data }: Update): Promise<void> {
    const { cluster } = this;
    const empty = { node: name, revision: "", sshKeys: [], files: [], units: [] };
    const folders = new AgentFolders(cluster.server.directory, empty, this.serials.get(name) ?? 1);
    const { exitCode, stdout } = await folders.receive(data);
    if (exitCode !== 0) return cluster.annotate(name, { update: `refused ${stdout.trim()}` });

    const { serial, install, files } = folders.opened();
    const state = install ? "installs" : "downloads";
    this.events.push(`${name} ${state}${(await cluster.node(name))?.spec?.unschedulable ? " cordoned" : ""}`);
    if (this.failing.has(`${name} ${state}`))
      return cluster.annotate(name, { update: `failed ${serial} the disk is full` });
    if (!install) return cluster.annotate(name, { update: `prepared ${serial}` });

    const settings = atob(files.find(({ path }) => path.endsWith("/node.json"))?.data ?? "");
    const { revision, version, etcd } = JSON.parse(settings) as NodeSettings;
    if (etcd?.raise) {
      this.events.push(`${name} raises etcd on ${version}`);
      await runEtcd(name, "3.6.11-0");
    }
    await cluster.server.client.mergePatch(`/api/v1/nodes/${name}/status`, {
      status: { nodeInfo: { kubeletVersion: `v${version}` } },
    });
    await cluster.annotate(name, { revision, addons: revision, serial: String(serial) });
  }
}

const server = useApiServer();

const nodes = nodeProps(3, 2);
const files = [{ path: "/etc/motd", contents: "hello" }];
const [first, withFile, upgraded] = [{}, { files }, { version: "1.35.0" }].map((props) =>
  managedNodes(nodes, props),
) as [ReturnType<typeof managedNodes>, ReturnType<typeof managedNodes>, ReturnType<typeof managedNodes>];
const installs = (...names: string[]): string[] => names.map((name) => `${name} installs`);
let cluster: SimulatedCluster;
let agents: Agents;

beforeEach(async () => {
  cluster = new SimulatedCluster(server());
  await cluster.boot(first);
  await cluster.reconcile(first);
  agents = new Agents(cluster);
});
afterEach(() => agents.stop());

test("downloads everywhere first, then drains and upgrades one node after another", async () => {
  await Promise.all([cluster.pod("web", "w2"), cluster.budget("web", 0)]);
  const rolled = cluster.reconcile(upgraded);
  await Promise.race([rolled, cluster.untilLogged("w2: draining; pod kube-system/web is held")]);
  expect((await readStatus(server().client, {})).phase).toBe("Upgrading");
  await cluster.budget("web", 1);
  await rolled;
  expect(agents.events.slice(0, 5).sort()).toEqual(nodes.map(({ name }) => `${name} downloads`));
  expect(agents.events.slice(5)).toEqual(nodes.map(({ name }) => `${name} installs cordoned`));
  expect((await readStatus(server().client, {})).phase).toBe("Running");
  expect(await server().client.list(UPDATES)).toEqual([]);
});

test("finds the update keys that a node has, even if its annotation claims the new ones", async () => {
  const rotation = { id: "a", stage: "trust" } as const;
  const { worker } = keysAtStage(createRotationKeys(SECRETS, undefined, {}), rotation.stage);
  const model = { ...first.model, secrets: worker, shared: { ...first.model.shared, rotation } };
  await cluster.annotate("w2", { rotation: rotationLabel(rotation) });
  await cluster.reconcile(
    { ...first, model, record: undefined, nodes: first.nodes.slice(3) },
    { controlPlaneNodes: undefined },
  );
  expect(agents.events).toEqual(installs("w1", "w2"));
});

test("names a pod that its budget holds and no other node could run", async () => {
  await cluster.pod("pinned", "w1", {}, { nodeSelector: { disk: "only-here" } });
  await cluster.budget("pinned", 0);
  await cluster.reconcile(upgraded);
  expect(cluster.lines).toContainEqual(expect.stringMatching(/^w1: pod kube-system\/pinned is held .*; it stays$/));
});

test("touches no node when one cannot download", async () => {
  agents.failing.add("w2 downloads");
  await expect(cluster.reconcile(upgraded)).rejects.toThrow("stopped at node w2: the disk is full");
  expect(agents.events.filter((event) => !event.endsWith("downloads"))).toEqual([]);
});

test("stops at a failure, and going back also fixes the node that never reported the change", async () => {
  agents.failing.add("cp2 installs");
  await expect(cluster.reconcile(withFile)).rejects.toThrow("stopped at node cp2: the disk is full");
  expect((await readStatus(server().client, {})).warnings).toContainEqual(expect.stringContaining("deploy again"));
  agents.failing.clear();
  await cluster.reconcile(first);
  expect(agents.events).toEqual(installs("cp1", "cp2", "cp2", "cp1"));
  expect((await readStatus(server().client, {})).warnings).toEqual([]);
});

test("takes no member out while another is unhealthy, whatever the gate skips", async () => {
  await cluster.annotate("cp1", { revision: "old" });
  server().nodeNetwork.states.set("192.0.2.13:2381", "sick");
  await expect(cluster.reconcile(first, { until: "api", skip: ["etcd"] }, 0)).rejects.toThrow(
    /stopped at node cp1: .*etcd on cp3/,
  );
  expect(agents.events).toEqual([]);
});

test("updates an unhealthy member first", async () => {
  server().nodeNetwork.states.set("192.0.2.13:2381", "sick");
  const rolled = cluster.reconcile(withFile);
  await Promise.race([rolled, cluster.untilLogged("cp3: waiting for the control plane")]);
  server().nodeNetwork.states.clear();
  await rolled;
  expect(agents.events).toEqual(installs("cp3", "cp1", "cp2", "w1", "w2"));
});

test("gets past a serial from a clock that ran ahead", async () => {
  await cluster.annotate("w1", { revision: "old" });
  agents.serials.set("w1", Date.now() + 3600_000);
  await cluster.reconcile(first);
  expect(agents.events).toEqual(installs("w1"));
});

test("publishes a dead worker's config for later, and deletes it when it is no longer wanted", async () => {
  await agents.stop();
  const revision = (await cluster.node("w2"))?.metadata.annotations?.["kube-cluster/revision"] ?? "";
  await Promise.all([cluster.annotate("w2", { revision: "old" }), cluster.objects.renewLease("w2", 3600_000)]);
  server().nodeNetwork.states.set("192.0.2.102", "refuse");
  await cluster.reconcile(first, { minReadyWorkers: 1 });
  expect(await server().client.list(UPDATES)).toMatchObject([{ metadata: { name: "w2" } }]);
  await cluster.annotate("w2", { revision });
  await cluster.reconcile(first, { minReadyWorkers: 1 });
  expect(await server().client.list(UPDATES)).toEqual([]);
});

describe("an upgrade that brings etcd 3.7", () => {
  const next = managedNodes(nodes, { version: "1.37.2" });
  const raises = (...names: string[]): string[] =>
    names.flatMap((name) => [`${name} installs`, `${name} raises etcd on 1.36.4`]);
  const upgrades = nodes.map(({ name }) => `${name} installs cordoned`);
  const changes = (): string[] => agents.events.filter((event) => !event.endsWith("downloads"));

  async function startFrom(tags: readonly string[], kubeletVersion = "v1.36.4"): Promise<void> {
    const status = { nodeInfo: { kubeletVersion } };
    for (const { name } of nodes) await server().client.mergePatch(`/api/v1/nodes/${name}/status`, { status });
    for (const [index, tag] of tags.entries()) await runEtcd(`cp${index + 1}`, tag);
  }

  test("first raises each member that is too old, without a drain", async () => {
    await startFrom(["3.6.8-0", "3.6.11-0", "3.6.8-0"]);
    await cluster.reconcile(next);
    expect(changes()).toEqual([...raises("cp1", "cp3"), ...upgrades]);
  });

  test("gives no node the new version while a member cannot be raised, and resumes there", async () => {
    await startFrom(["3.6.8-0", "3.6.8-0", "3.6.8-0"]);
    agents.failing.add("cp2 installs");
    await expect(cluster.reconcile(next)).rejects.toThrow("stopped at node cp2: the disk is full");
    expect(agents.events.splice(0)).toEqual([...raises("cp1"), "cp2 installs"]);
    agents.failing.clear();
    await cluster.reconcile(next);
    expect(changes()).toEqual([...raises("cp2", "cp3"), ...upgrades]);
  });

  test.each([
    ["every member is new enough", ["3.6.11-0", "3.6.12-0", "3.6.11-0"]],
    ["a member runs 3.7 already", ["3.7.0-0", "3.6.8-0", "3.6.8-0"]],
  ])("raises nothing if %s", async (_case, tags) => {
    await startFrom(tags);
    await cluster.reconcile(next);
    expect(changes()).toEqual(upgrades);
  });

  test("asks for the checksums of a running version that is not pinned", async () => {
    await startFrom(["3.6.8-0"], "v1.36.99");
    await expect(cluster.reconcile(next)).rejects.toThrow("mirrors.checksums: lacks Kubernetes 1.36.99");
    expect(agents.events).toEqual([]);
  });
});

describe("on a cloud without a host for a resize", () => {
  const resize = (node: string) => ({
    node,
    id: node,
    image: "i",
    flavor: "f",
    needsRebuild: false,
    needsResize: true,
  });
  const roll = (unfinished?: string): Promise<void> => {
    const updater: ServerUpdater = {
      findChanges: () =>
        Promise.resolve(["w1", "w2"].map((node) => ({ ...resize(node), isUnfinished: node === unfinished }))),
      refuseImpossible: () => Promise.resolve(),
      refuseWithoutHost: () => Promise.reject(new Error("there is no host")),
      apply: ({ node }) => Promise.reject(new Error(`${node} has reached the cloud`)),
      finish: () => Promise.resolve(""),
      setReceivesTraffic: () => Promise.resolve(),
    };
    const managed = { ...first, serverIds: { w1: "w1", w2: "w2" }, rolledPools: { "": { image: "i", flavor: "f" } } };
    const servers = {
      serverUpdater: () => Promise.resolve(updater),
      describeServer: () => Promise.resolve(undefined),
      nodeServers: () => Promise.reject(new Error("no pool is scaled")),
    };
    return cluster.reconcile(managed, {}, undefined, servers);
  };

  test("drains no node", async () => {
    await expect(roll()).rejects.toThrow("there is no host");
    expect((await cluster.node("w1"))?.spec?.unschedulable).toBeUndefined();
  });

  test("goes on with a change that is under way", async () => {
    await cluster.annotate("w2", { rolling: "earlier" });
    await expect(roll("w2")).rejects.toThrow("w2 has reached the cloud");
  });

  test("goes on after a kill in a drain", async () => {
    await cluster.annotate("w1", { withdrawn: "cordon" });
    await expect(roll()).rejects.toThrow("w1 has reached the cloud");
  });
});
