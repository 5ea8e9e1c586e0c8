// Tests the text that a reviewer reads in a plan.
import { TerraformStack, TerraformVariable } from "cdktf";
import type { KubernetesClusterProps } from "cdktf-kube-cluster";
import { bareCluster, CONTROL_PLANE, WORKER } from "../../support/bare-cluster";
import { leaks, secretsIn } from "../../support/secrets";
import { TerraformProject } from "../../support/terraform";

const manifest = (replicas: number, secret: string) => `
apiVersion: apps/v1
kind: Deployment
metadata: { name: token-service, namespace: shop }
spec:
  replicas: ${replicas}
  template: { spec: { containers: [{ name: web, args: ["\${x} %{y}", --password, ${secret}-argument, "run --token ${secret}-line"], env: [{ name: DB_PASSWORD, value: ${secret}-env }] }] } }
---
apiVersion: v1
kind: Secret
metadata: { name: db }
stringData: { pin: ${secret}-data }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: app }
data: { DB_PASS: ${secret}-short, "a\${b}": "url: postgres://app:${secret}-url@db" }
`;

describe.each(["terraform", "tofu"] as const)("%s", (binary) => {
  const env = { TF_VAR_old: "old-hunter2-variable", TF_VAR_new: "new-hunter2-variable" };
  const project = new TerraformProject({ binary, env, providers: ["null", "local", "external"] });
  const synth = (age: "old" | "new", more: Partial<KubernetesClusterProps> = {}) =>
    project
      .synth((app) => {
        const stack = new TerraformStack(app, "main");
        // The variable is not marked sensitive, because users often forget that.
        const variable = new TerraformVariable(stack, age, { type: "string" }).stringValue;
        const isNew = age === "new";
        bareCluster(stack, "cluster", {
          health: { enabled: false },
          version: isNew ? "1.34.3" : "1.33.4",
          nodes: [CONTROL_PLANE, { ...WORKER, labels: { tier: age }, taints: isNew ? ["gpu=yes:NoSchedule"] : [] }],
          mirrors: { images: { "docker.io": `https://${age}.mirror.example` } },
          kubelet: { config: isNew ? { maxPods: 200, enforceNodeAllocatable: [] } : { maxPods: 110 } },
          manifests: [
            { name: "shop", inline: manifest(isNew ? 3 : 2, `${age}-hunter2`) },
            { name: "given", inline: variable },
          ],
          files: [
            { path: "/etc/literal", contents: `${age}-hunter2-file` },
            { path: "/etc/variable", contents: `before ${variable}` },
          ],
          apiServer: { extraArgs: { "oidc-client-secret": `${age}-hunter2-flag`, v: variable } },
          ...more,
        }).attach();
      })
      .stack();
  const refusal = async (stack: ReturnType<typeof synth>, ...args: string[]) => {
    const { exitCode, stderr } = await stack.tryRun("plan", "-no-color", ...args);
    expect(exitCode).toBe(1);
    return stderr.replace(/\s+/g, " ");
  };

  beforeAll(() => synth("old", { deletionProtection: true }).apply());
  afterAll(() => project.remove());

  test("an unchanged cluster plans empty, and without a warning", async () => {
    const { empty, output } = await synth("old", { deletionProtection: true }).plan();
    expect({ empty, output }).toEqual({ empty: true, output: expect.not.stringContaining("Warning") });
  });

  test("the plan shows the old and new value of each change, and no secret", async () => {
    const { output } = await synth("new").plan();
    const lines = output.split("\n").map((line) => line.trim().replace(/ +/g, " "));
    const hidden = (key: string) =>
      expect.stringMatching(new RegExp(`^~ "${key}" = "(mode 0644 )?\\(hidden, \\w{8}\\)" -> `));
    expect(lines).toEqual(
      expect.arrayContaining([
        '~ "version" = "1.33.4" -> "1.34.3"',
        '~ "nodes[w1].labels.tier" = "old" -> "new"',
        '+ "nodes[w1].taints[gpu:NoSchedule]" = "yes"',
        '~ "mirrors.images.docker.io" = "https://old.mirror.example" -> "https://new.mirror.example"',
        '~ "kubelet.config.maxPods" = "110" -> "200"',
        '~ "manifests[shop][Deployment shop/token-service].spec.replicas" = "2" -> "3"',
        expect.stringMatching(/^\+ "kubelet.config.enforceNodeAllocatable" = /),
        hidden("manifests\\[shop\\]\\[Secret db\\]"),
        hidden("manifests\\[given\\]"),
        hidden("files\\[/etc/literal\\]"),
        hidden("files\\[/etc/variable\\]"),
      ]),
    );
    expect(project.transcript).toContain('= "${x} %{y}"');
    expect(project.transcript).not.toContain("hunter2");
    expect(leaks(secretsIn(project.statePath("main")), project.transcript)).toEqual([]);
  });

  test("deletionProtection refuses a destroy with our own message", async () => {
    expect(await refusal(synth("old", { deletionProtection: true }), "-destroy")).toContain(
      "deletionProtection is on, so nothing was destroyed. To destroy the cluster and all its data, set deletionProtection to false.",
    );
  });

  test("new keys for a running cluster are refused", async () => {
    const stack = synth("old");
    const [keys] = /^null_resource\.cluster_state_secrets\S+/m.exec((await stack.run("state", "list")).stdout) ?? [];
    expect(await refusal(stack, `-replace=${keys}`)).toContain("This plan would give a running cluster new keys");
  });

  test("a protected cluster cannot be removed from the code until it has been destroyed", async () => {
    const without = () => project.synth((app) => new TerraformStack(app, "main")).stack();
    expect(await refusal(without())).toContain("destroy_the_cluster_before_you_remove_or_rename_it_in_the_code");
    await synth("old").destroy();
    expect(await without().plan()).toMatchObject({ empty: true });
  });
});
