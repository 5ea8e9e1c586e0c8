import { TerraformOutput, TerraformStack, TerraformVariable } from "cdktf";
import fc from "fast-check";
import { payloadsExpression } from "../../../constructs/cluster/payloads";
import { code } from "../../../constructs/terraform/expression";
import { toIgnitionBatch } from "../../../lib/node/ignition";
import { nodeConfigBuilder } from "../../../lib/node/node-config";
import { toTemplates } from "../../../lib/node/payload-templates";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { TerraformProject } from "../../support/terraform";

/** Has Terraform fill in a result of the `ignition` step. */
async function fill(result: Record<string, string>): Promise<unknown> {
  const project = new TerraformProject({
    providers: ["null"],
    env: { TF_VAR_result: JSON.stringify(result) },
  });
  try {
    project.synth((app) => {
      const stack = new TerraformStack(app, "main");
      new TerraformVariable(stack, "result", { type: "string" });
      new TerraformOutput(stack, "payloads", { value: payloadsExpression(code("jsondecode(var.result)")) });
    });
    await project.stack().apply();
    return (await project.stack().outputs()).payloads;
  } finally {
    project.remove();
  }
}

function payloadsOf(controlPlanes: number, workers: number): Map<string, string> {
  const { model, nodes } = managedNodes(nodeProps(controlPlanes, workers));
  return toIgnitionBatch(nodes.map(nodeConfigBuilder(model)));
}

test("Terraform restores the payloads of a control plane and its workers exactly", async () => {
  const payloads = payloadsOf(1, 3);
  expect(await fill(toTemplates(payloads))).toEqual(Object.fromEntries(payloads));
});

test("it restores any text of one line, also with the verbs of format", async () => {
  const piece = fc.constantFrom('"', "%22", "%", "%s", "%%", "%[1]s", "${a}", "\\n", "a", "2", "");
  const texts = fc.sample(fc.array(piece, { maxLength: 8 }), { seed: 1, numRuns: 300 });
  const payloads = new Map(texts.map((pieces, index) => [`node-${index}`, pieces.join("")]));
  expect(await fill(toTemplates(payloads))).toEqual(Object.fromEntries(payloads));
});

test("a result that an earlier release stored causes no error, since a destroy without refresh reads it", async () => {
  expect(await fill({ _common: "files", "node-1": "{\n}" })).toEqual({});
});

test("a worker adds little more than its keys and certificates to the state", () => {
  const sizeWith = (workers: number) => JSON.stringify(toTemplates(payloadsOf(1, workers))).length;
  expect((sizeWith(20) - sizeWith(10)) / 10).toBeLessThan(2600);
});
