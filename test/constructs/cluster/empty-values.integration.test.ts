// An empty list or map in kubelet.config is a setting, and must reach running nodes like any other.
import { TerraformOutput, TerraformStack, TerraformVariable } from "cdktf";
import { KubernetesCluster } from "cdktf-kube-cluster";
import { BARE, rewriteStored } from "../../support/bare-cluster";
import { readPayload } from "../../support/payload";
import { type TerraformCommands, TerraformProject } from "../../support/terraform";

type Config = (stack: TerraformStack) => Record<string, unknown>;

let project: TerraformProject;

beforeEach(() => (project = new TerraformProject()));
afterEach(() => project.remove());

function synth(config: Config): TerraformCommands {
  project.synth((app) => {
    const stack = new TerraformStack(app, "main");
    const cluster = new KubernetesCluster(stack, "cluster", { ...BARE, kubelet: { config: config(stack) } });
    new TerraformOutput(stack, "payload", { value: cluster.ignition("w1"), sensitive: true });
  });
  return project.stack();
}

async function deploy(config: Config): Promise<{ revision: string; kubelet: string; containerd: string }> {
  const stack = synth(config);
  await stack.apply();
  const { files } = readPayload((await stack.outputs<{ payload: string }>()).payload);
  const { revision, stamps } = JSON.parse(files["/etc/kube-cluster/node.json"] ?? "");
  return { revision, ...stamps };
}

test("adding one restarts the kubelet alone, also when Terraform supplies it", async () => {
  const seen = [
    await deploy(() => ({})),
    await deploy(() => ({ evictionHard: {} })),
    await deploy((stack) => ({ enforceNodeAllocatable: new TerraformVariable(stack, "v", { default: [] }).listValue })),
  ];

  const distinct = (field: keyof (typeof seen)[number]): number => new Set(seen.map((each) => each[field])).size;
  expect([distinct("revision"), distinct("kubelet"), distinct("containerd")]).toEqual([3, 3, 1]);
});

test("a cluster that had one before the library was updated is warned once, and restarts only when it is removed", async () => {
  const config: Config = () => ({ evictionHard: {} });
  const before = await deploy(config);
  expect(project.transcript).not.toContain("kubelet.config holds");
  const address = /cluster_core_first-empty-values_\w+/.exec(project.configuration())?.[0];
  await project.stack().run("state", "rm", `terraform_data.${address}`);
  // The plan timestamp has a resolution of one second.
  rewriteStored(project.statePath("main"), /_state_generation_/, ({ input }) => (input.value = "2026-01-01T00:00:00Z"));
  rewriteStored(project.statePath("main"), /_state_minors_/, ({ input }) => (input.value = "2026-01-01T00:00:00Z"));

  expect(await deploy(config)).toEqual(before);
  expect(project.transcript.replace(/\s+/g, " ")).toContain("kubelet.config holds an empty list or map");
  expect((await project.stack().plan()).output).not.toContain("Warning");

  const after = await deploy(() => ({}));
  expect([after.revision === before.revision, after.kubelet === before.kubelet]).toEqual([false, false]);
});
