import { resolve } from "node:path";
import { App, TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { makeAllPrivate } from "../../lib/tfstate/private-state";
import { type LocalSettings, statePaths, type StatePaths } from "../../lib/tfstate/state-paths";

interface BackendBlock {
  readonly terraform?: { readonly backend?: { readonly local?: LocalSettings } };
}

/** Returns undefined unless the stack's backend is local. */
export function localStateOf(stack: TerraformStack): StatePaths | undefined {
  const { local } = (stack.ensureBackendExists().toTerraform() as BackendBlock).terraform?.backend ?? {};
  return local && statePaths(resolve(App.of(stack).outdir, "stacks", stack.node.id), local);
}

function protect(stack: TerraformStack): void {
  const paths = localStateOf(stack);
  try {
    if (paths) makeAllPrivate(paths, App.of(stack).outdir);
  } catch (error) {
    const cause = (error as Error).message;
    process.emitWarning(
      `Cannot make the local state of the stack ${stack.node.id} private (${cause}). It holds keys: have its owner run chmod 600 on it.`,
    );
  }
}

/**
 * Restricts the permissions of the local state of the stack of `scope`. It does the same for every stack that refers to
 * that stack, because their states contain all of its outputs.
 */
export function keepStatesPrivate(scope: Construct): void {
  const [app, home] = [App.of(scope), TerraformStack.of(scope)];
  // A validation runs only in a real synth, and late enough for the stacks' directories and references to exist.
  app.node.addValidation({
    validate: () => {
      const stacks = app.node.findAll().filter((each) => TerraformStack.isStack(each));
      for (const stack of stacks) if (stack === home || stack.dependsOn(home)) protect(stack);
      return [];
    },
  });
}
