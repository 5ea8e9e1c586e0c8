// The quorum guard and restore of a KubernetesCluster. null_resources play the machines, and the API server is real.
import { setTimeout as sleep } from "node:timers/promises";
import { Resource } from "@cdktf/provider-null/lib/resource";
import { TerraformOutput, TerraformStack, TerraformVariable } from "cdktf";
import { KubernetesCluster, type RestoreOptions } from "cdktf-kube-cluster";
import { status } from "../../../lib/cli/steps/status";
import { BARE } from "../../support/bare-cluster";
import { ClusterObjects } from "../../support/cluster-objects";
import { readPayload } from "../../support/payload";
import { TerraformProject } from "../../support/terraform";
import { useApiServer } from "../../support/use-api-server";

const RESTORE = { id: "a", url: "https://example.org/etcd.db", sha256: "a".repeat(64) };

const server = useApiServer();

interface Change {
  /** The machines that are reinstalled. */
  readonly reinstalled?: readonly string[];
  readonly recovery?: boolean;
  readonly restore?: RestoreOptions;
}

function setUp(size: number) {
  const env: Record<string, string> = {};
  const project = new TerraformProject({ env, providers: ["null", "local", "external"] });
  const names = Array.from({ length: size }, (_, index) => `cp${index + 1}`);
  const synth = ({ reinstalled = [], recovery, restore }: Change = {}) =>
    project
      .synth((app) => {
        const stack = new TerraformStack(app, "main");
        const key = new TerraformVariable(stack, "key", { sensitive: true }).stringValue;
        const cluster = new KubernetesCluster(stack, "cluster", {
          ...BARE,
          nodes: names.map((name, index) => ({ name, role: "control-plane", address: `192.0.2.${index + 1}` })),
          endpoint: server().url,
          certificates: { authorities: { cluster: { certificate: server().ca.certificate, key } } },
          // The gate would wait for nodes to boot.
          health: { enabled: false },
          restore,
        });
        const machine = (name: string) =>
          new Resource(stack, name, { triggers: { again: String(reinstalled.includes(name)) } });
        cluster.attach({ serverIds: Object.fromEntries(names.map((name) => [name, machine(name).id])), recovery });
        new TerraformOutput(stack, "payload", { value: cluster.ignition("cp1"), sensitive: true });
        new TerraformOutput(stack, "kubeconfig", { value: cluster.adminKubeconfig, sensitive: true });
      })
      .stack();
  /** The plan's error, or "" if there is none. */
  const refusal = async (change: Change, down: readonly string[] = []) => {
    const objects = new ClusterObjects(server().client);
    await objects.clear();
    for (const name of names) if (!down.includes(name)) await objects.node(name, { role: "control-plane" });
    return (await synth(change).tryRun("plan", "-no-color")).stderr.replace(/\s+/g, " ");
  };
  const output = async (name: string) => JSON.parse((await project.stack().run("output", "-json", name)).stdout);
  beforeAll(async () => {
    env.TF_VAR_key = server().ca.key;
    await synth().apply();
  });
  afterAll(() => project.remove());
  return { synth, refusal, output };
}

test("a member that answers only after the first read does not count as down", async () => {
  const objects = new ClusterObjects(server().client);
  await objects.clear();
  await objects.node("cp1", { role: "control-plane" });
  const reading = status({ login: { connection: server().connection }, expectation: {}, needed: ["cp1", "cp2"] });
  await sleep(500);
  await objects.node("cp2", { role: "control-plane" });
  expect(JSON.parse((await reading).status ?? "").nodes).toMatchObject({ cp2: { state: "ready" } });
});

describe("three control planes", () => {
  const { synth, refusal, output } = setUp(3);

  test("one may be replaced, also one that is down, but not while another is down", async () => {
    expect(await refusal({ reinstalled: ["cp1"] }, ["cp1"])).toBe("");
    expect(await refusal({ reinstalled: ["cp1"] }, ["cp3"])).toContain(
      "serverIds replaces cp1 while cp3 is down, which would cost the quorum",
    );
  });

  test("two at once need recovery", async () => {
    const reinstalled = ["cp1", "cp2"];
    expect(await refusal({ reinstalled })).toMatch(/serverIds replaces cp1 and cp2 at once.*pass recovery: true/);
    expect(await refusal({ reinstalled, recovery: true })).toBe("");
  });

  test("a restore replaces all at once, reaches their payloads, and says what is left to do", async () => {
    const applied = await synth({ restore: RESTORE, reinstalled: ["cp1", "cp2", "cp3"] }).apply();
    expect(applied.output.replace(/\s+/g, " ")).toContain("Nothing is restored until you reinstall all");
    const { files } = readPayload(await output("payload"));
    expect(JSON.parse(files["/etc/kube-cluster/restore.json"] ?? "")).toMatchObject({ url: RESTORE.url });
  });
});

describe("five control planes", () => {
  const { refusal, output } = setUp(5);

  test("count as highly available", async () => {
    const { clusters } = JSON.parse(await output("kubeconfig"));
    expect(clusters[0].cluster.extensions[0].extension.highAvailability).toBe(true);
  });

  test("can spare two, but not three", async () => {
    expect(await refusal({ reinstalled: ["cp1"] }, ["cp5"])).toBe("");
    expect(await refusal({ reinstalled: ["cp1", "cp2"] }, ["cp5"])).toContain("cp1 and cp2 while cp5 is down");
  });
});
