// Tests which drains Terraform runs, and what it passes to them. The servers are placeholders, and the API server is
// real.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resource } from "@cdktf/provider-null/lib/resource";
import { TerraformStack, TerraformVariable } from "cdktf";
import { KubernetesCluster, type KubernetesClusterProps } from "cdktf-kube-cluster";
import { Construct } from "constructs";
import type { ClusterCore } from "../../../constructs/cluster/cluster-core";
import { NodeLifecycle } from "../../../constructs/cluster/node-lifecycle";
import { requireProvider } from "../../../constructs/terraform/providers";
import type { Node } from "../../../lib/kube";
import type { ManagedNodes } from "../../../lib/model/managed-nodes";
import { RECORD_PATH, updateRecord } from "../../../lib/operations/objects/record";
import { withStack } from "../../../lib/operations/objects/record-changes";
import { type ApiServer, startApiServer } from "../../support/api-server";
import { BARE, CONTROL_PLANE } from "../../support/bare-cluster";
import { ClusterObjects } from "../../support/cluster-objects";
import { startRelay } from "../../support/relay";
import { TerraformProject } from "../../support/terraform";

jest.setTimeout(300_000);

let server: ApiServer;
let project: TerraformProject;
let env: Record<string, string>;

const worker = (name: string, index: number) => ({ name, role: "worker" as const, address: `192.0.2.${11 + index}` });
const register = (...names: string[]) => Promise.all(names.map((name) => new ClusterObjects(server.client).node(name)));
const registered = async () => (await server.client.list<Node>("/api/v1/nodes")).map(({ metadata }) => metadata.name);

function placeholderServer(stack: TerraformStack, name: string): Resource {
  return new Resource(stack, `server-${name}`);
}

function addCluster(stack: TerraformStack, workers: string[], more: Partial<KubernetesClusterProps> = {}) {
  const key = new TerraformVariable(stack, "key", { sensitive: true }).stringValue;
  const nodes = [CONTROL_PLANE, ...workers.map(worker)];
  const cluster = new KubernetesCluster(stack, "cluster", {
    ...BARE,
    nodes,
    endpoint: server.url,
    certificates: { authorities: { cluster: { certificate: server.ca.certificate, key } } },
    // The gate would wait for nodes to boot.
    health: { enabled: false },
    timeouts: { delete: "20s" },
    ...more,
  });
  cluster.attach({ serverIds: Object.fromEntries(nodes.map(({ name }) => [name, placeholderServer(stack, name).id])) });
  return cluster;
}

function synth(workers: string[], more: (stack: TerraformStack) => Partial<KubernetesClusterProps> = () => ({})) {
  const synthesized = project.synth((app) => {
    const stack = new TerraformStack(app, "main");
    addCluster(stack, workers, more(stack));
  });
  return synthesized.stack();
}

/** Removes from a state what the first release did not write. */
function makeReleased(stack: string): void {
  interface Entry {
    name: string;
    instances: { attributes: { triggers?: Record<string, string> } }[];
  }
  const state = JSON.parse(readFileSync(project.statePath(stack), "utf8")) as { resources: Entry[] };
  state.resources = state.resources.filter(({ name }) => !name.includes("drain_node-"));
  for (const { attributes } of state.resources.flatMap(({ name, instances }) =>
    /_drain_/.test(name) ? instances : [],
  )) {
    delete attributes.triggers?.planned;
    delete attributes.triggers?.replacements;
  }
  writeFileSync(project.statePath(stack), JSON.stringify(state));
}

beforeAll(async () => {
  server = await startApiServer();
});
beforeEach(async () => {
  env = { TF_VAR_key: server.ca.key };
  project = new TerraformProject({ env, providers: ["null", "local", "external"] });
  await new ClusterObjects(server.client).clear();
  await server.client.request("DELETE", RECORD_PATH).catch(() => undefined);
});
afterEach(() => project.remove());
afterAll(() => server.stop());

test("released drains plan no change, and reach an endpoint that has changed since", async () => {
  const old = await startRelay(server.url);
  await synth(["w1", "w2"], () => ({ endpoint: old.url })).apply();
  makeReleased("main");
  expect((await project.stack().plan()).changes).toEqual([]);
  await Promise.all([old.close(), register("w1", "w2")]);
  await synth(["w1"]).apply();
  expect(await registered()).toEqual(["w1"]);
});

test("an endpoint that is a Terraform value is found in the kubeconfig, and its refusals prove nothing", async () => {
  const old = await startRelay(server.url);
  const deploy = (workers: string[], kubeconfigPath?: string) =>
    synth(workers, (stack) => {
      // The drain would try to reach the API at a literal address.
      const address = new TerraformVariable(stack, "address", { default: CONTROL_PLANE.address }).stringValue;
      return {
        endpoint: new TerraformVariable(stack, "endpoint", {}).stringValue,
        nodes: [{ ...CONTROL_PLANE, address }, ...workers.map(worker)],
        health: { enabled: workers.length === 1 },
        timeouts: { update: "1s", delete: kubeconfigPath ? "60s" : "1s" },
        kubeconfigPath,
      };
    }).apply();
  env.TF_VAR_endpoint = old.url;
  await deploy(["w1", "w2"]);
  await Promise.all([old.close(), register("w1", "w2")]);

  env.TF_VAR_endpoint = server.url;
  await expect(deploy(["w1"])).rejects.toThrow("was not drained, and its server stays");
  expect(readFileSync(project.statePath("main"), "utf8")).toContain('"server-w2"');
  await expect(deploy(["w1"], join(project.directory, "kubeconfig"))).rejects.toThrow("w2: removed from the cluster");
  expect(await registered()).toEqual(["w1"]);
});

test("a targeted destroy drains no neighbour, and the shrink after it drains its node", async () => {
  const stack = synth(["w1", "w2", "other"]);
  await stack.apply();
  await register("w1", "w2", "other");
  await stack.destroy("-target=null_resource.server-w1");
  expect(await registered()).toEqual(["other", "w1", "w2"]);
  await synth(["w1", "w2"]).apply();
  expect(await registered()).toEqual(["w1", "w2"]);
});

describe("a stack that only adds pools", () => {
  /** Synthesizes what `addNodePool()` adds to another stack, but without a cloud. */
  function synthPool(names: string[] | undefined) {
    const synthesized = project.synth((app) => {
      const { core } = addCluster(new TerraformStack(app, "main"), []) as unknown as { core: ClusterCore };
      const stack = new TerraformStack(app, "pool");
      requireProvider(stack, "null");
      if (!names) return;
      const members = { controlPlanes: ["cp"], etcdMembers: ["cp"] };
      const drainFacts = () => ({ ...members, routes: {}, replacements: new Map(), recoveryAdvice: "" });
      const lifecycle = new NodeLifecycle(new Construct(stack, "pools-of-main"), "fleet", {
        core,
        hint: "",
        drainFacts,
      });
      const common = { pool: "batch", role: "worker" as const, labels: {}, taints: [], files: [], units: [] };
      lifecycle.addNodes(
        { common, members: names.map(worker).map(({ name, address }) => ({ name, address })) },
        names.map((name) => ({ name, id: placeholderServer(stack, name).id })),
      );
    });
    return synthesized.stack("pool");
  }

  async function deployReleased(names: string[]): Promise<void> {
    const pool = synthPool(names);
    await project.stack("main").apply();
    await Promise.all([pool.apply(), register(...names)]);
    makeReleased("pool");
  }

  test("drains a node that is removed or targeted and no other, and keeps its last pool until a destroy", async () => {
    await deployReleased(["p1", "p2", "p3"]);
    const pool = synthPool(["p1", "p2"]);
    await pool.apply();
    expect(await registered()).toEqual(["p1", "p2"]);
    // This is what the gate of that deploy would have recorded.
    const nodes = ["p1", "p2"].map((name) => ({ name, role: "worker", pool: "batch" }));
    await updateRecord(server.client, withStack({ nodes } as unknown as ManagedNodes, {}));
    await pool.destroy("-target=null_resource.server-p1");
    expect(await registered()).toEqual(["p2"]);
    await expect(synthPool(undefined).plan()).rejects.toThrow(/Deploy_with_count_0_or_destroy_this_stack/);
    await synthPool(["p1", "p2"]).destroy();
    expect(await registered()).toEqual([]);
  });

  test("drains all in the destroy of a released state", async () => {
    await deployReleased(["p1", "p2"]);
    await project.stack("pool").destroy();
    expect(await registered()).toEqual([]);
  });

  test("may lose a last pool that is empty", async () => {
    await deployReleased(["p1"]);
    await synthPool([]).apply();
    expect(await registered()).toEqual([]);
    await synthPool(undefined).apply();
  });
});
