import { NullProvider } from "@cdktf/provider-null/lib/provider";
import { Resource } from "@cdktf/provider-null/lib/resource";
import { type App, TerraformOutput, TerraformStack } from "cdktf";
import { TerraformProject } from "./terraform";

const twoStacks = (trigger: string) => (app: App) => {
  const producer = new TerraformStack(app, "producer");
  new NullProvider(producer, "null");
  const thing = new Resource(producer, "thing", { triggers: { trigger } });
  new TerraformOutput(new TerraformStack(app, "consumer"), "id", { value: thing.id });
};

// Other tests rely on an empty plan meaning that nothing changed.
test.each(["terraform", "tofu"] as const)("%s keeps state across synths and sees a change", async (binary) => {
  const project = new TerraformProject({ binary, providers: ["null"], commandPrefix: ["env"] });
  try {
    await project.synth(twoStacks("a")).stack("producer").apply();
    await project.stack("consumer").apply();
    expect(await project.stack("consumer").outputs()).toEqual({ id: expect.stringMatching(/^\d+$/) });

    expect(await project.synth(twoStacks("a")).stack("producer").plan()).toMatchObject({ empty: true, changes: [] });
    expect(await project.synth(twoStacks("b")).stack("producer").plan()).toMatchObject({
      empty: false,
      changes: [{ address: "null_resource.thing", actions: ["delete", "create"] }],
    });

    await project.stack("producer").destroy();
    expect(project.transcript).toContain("1 destroyed");
  } finally {
    project.remove();
  }
});
