import { Annotations, Aspects, TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { restoreEmptiedState } from "../../lib/tfstate/local-state";
import { allStates } from "../../lib/tfstate/state-paths";
import { registerPlumbing } from "./plumbing";
import { keepStatesPrivate, localStateOf } from "./private-state";
import { oncePerStack } from "./stack-element";
import { ExternalStep } from "./steps";

/** Returns the stack's one step that, in each plan, refuses an emptied local state and makes a new one private. */
export function stateCheck(scope: Construct): ExternalStep<"check-state"> {
  const check = oncePerStack(
    scope,
    "kube-cluster-state-check",
    (stack, id) => new ExternalStep(stack, id, "check-state", () => ({})),
  );
  registerPlumbing(check);
  return check;
}

function restoreAll(stack: TerraformStack): string[] {
  const paths = localStateOf(stack);
  try {
    return paths ? allStates(paths).flatMap((path) => restoreEmptiedState(path) ?? []) : [];
  } catch (error) {
    // The state may belong to another user. Synth does not need it, and the plan checks it again.
    return [`could not check whether a killed deploy has emptied the local state: ${(error as Error).message}`];
  }
}

/**
 * Restores an emptied local state from its backup. On Ctrl-C, cdktf kills Terraform while it writes the state, which
 * often leaves a local state file empty. Synth is the only step that runs before both a deploy and a destroy read the
 * state. A plan without a synth can only refuse to continue.
 */
export function restoreEmptiedStateAtSynth(scope: Construct): void {
  stateCheck(scope);
  keepStatesPrivate(scope);
  Aspects.of(scope).add({
    visit: (node): void => {
      if (node !== scope) return;
      for (const notice of restoreAll(TerraformStack.of(scope))) Annotations.of(scope).addWarning(notice);
    },
  });
}
