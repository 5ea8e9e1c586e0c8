import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TerraformStack } from "cdktf";
import type { KubernetesClusterProps } from "cdktf-kube-cluster";
import { loadKubeconfig } from "../../../lib/kube";
import { BARE, bareCluster, CONTROL_PLANE, rewriteStored, userDataOf } from "../../support/bare-cluster";
import { readPayload } from "../../support/payload";
import { leaks, secretsIn } from "../../support/secrets";
import { TerraformProject } from "../../support/terraform";

const HOUR_MS = 3600_000;
const OLDER_PATCH = "1.34.3";

function setUp(binary: "terraform" | "tofu") {
  const project = new TerraformProject({ binary, providers: ["null", "local", "external"] });
  const statePath = project.statePath("main");
  const kubeconfigPath = join(project.directory, "admin.conf");
  const base = { kubeconfigPath, certificates: { validity: "30h" }, deletionProtection: true };
  const synth = (props: Partial<KubernetesClusterProps> = {}) =>
    project.synth((app) => bareCluster(new TerraformStack(app, "main"), "cluster", { ...base, ...props })).stack();
  const refusal = async (props: Partial<KubernetesClusterProps>, ...args: string[]) => {
    const { exitCode, stderr } = await synth(props).tryRun("plan", "-no-color", ...args);
    expect(exitCode).toBe(1);
    return stderr.replace(/\s+/g, " ");
  };
  beforeAll(() => synth().apply());
  afterAll(() => project.remove());
  return { project, statePath, kubeconfigPath, synth, refusal };
}

describe("Terraform", () => {
  const { project, statePath, kubeconfigPath, synth, refusal } = setUp("terraform");

  test("refuses each change of what is fixed, by prop name", async () => {
    const message = await refusal({ displayName: 'A "new" ${name}', network: { podCidr: "10.8.0.0/16" } });
    expect(message).toContain('displayName cannot change from "bare" to "A \\"new\\" ${name}"');
    expect(message).toContain('network.podCidr cannot change from "10.244.0.0/16" to "10.8.0.0/16"');
  });

  test("refuses to skip a minor", async () => {
    expect(await refusal({ version: "1.36" })).toContain('version cannot become "1.36"');
  });

  test("deletionProtection refuses a destroy", async () => {
    expect(await refusal({}, "-destroy")).toContain("prevent_destroy");
  });

  test("refuses a new name and other etcd members, since it cannot replace the machines", async () => {
    const nodes = [{ ...CONTROL_PLANE, address: "192.0.2.2" }];
    const message = await refusal({ name: "other", deletionProtection: false, nodes });
    expect(message).toContain('name cannot change from "bare" to "other"');
    expect(message).toContain('nodes that run etcd cannot change from "cp at 192.0.2.1" to "cp at 192.0.2.2"');
  });

  test("keeps the patch that a minor first resolved to, and renews the kubeconfig once it is due", async () => {
    const before = loadKubeconfig({ path: kubeconfigPath });
    rewriteStored(statePath, /^cluster_state_version/, ({ input }) => (input.value = OLDER_PATCH));
    rewriteStored(statePath, /^cluster_state_secrets/, ({ triggers }) => {
      triggers.createdAt = new Date(Date.now() - 21 * HOUR_MS).toISOString();
    });
    const stack = synth({ nodes: [...BARE.nodes, { name: "w2", role: "worker", address: "192.0.2.12" }] });
    const { stdout } = await stack.apply();
    expect(stdout).not.toMatch(/server-(cp|w1) (must|will) be/);

    const { files } = readPayload(userDataOf(statePath, "w2"));
    expect(JSON.parse(files["/etc/kube-cluster/node.json"] ?? "").version).toBe(OLDER_PATCH);
    const after = loadKubeconfig({ path: kubeconfigPath });
    expect(after.clientCertificate).not.toBe(before.clientCertificate);
    expect(after.clusterCaCertificate).toBe(before.clusterCaCertificate);
    expect(leaks(secretsIn(statePath), project.transcript)).toEqual([]);
  });

  test("goes up one minor with the same kubeconfig, and then refuses to go back", async () => {
    const before = readFileSync(kubeconfigPath, "utf8");
    await synth({ version: "1.35" }).apply();
    expect(readFileSync(kubeconfigPath, "utf8")).toBe(before);
    expect(await refusal({ version: "1.34" })).toContain('version cannot become "1.34"');
  });
});

describe("OpenTofu", () => {
  const { project, statePath, synth, refusal } = setUp("tofu");

  test("plans nothing the second time, refuses the same changes, and prints no secret", async () => {
    const secrets = secretsIn(statePath);
    expect(await synth().plan()).toMatchObject({ empty: true });
    expect(await refusal({ version: "1.36" })).toContain('version cannot become "1.36"');
    await synth({ deletionProtection: false }).destroy();
    expect(leaks(secrets, project.transcript)).toEqual([]);
  });
});
