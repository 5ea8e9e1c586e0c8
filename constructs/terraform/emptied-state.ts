import { resolve } from "node:path";
import { Annotations, App, Aspects, TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { restoreEmptied } from "../../lib/lifecycle/local-state";

interface BackendBlock {
  readonly terraform?: { readonly backend?: { readonly local?: { readonly path?: string } } };
}

/**
 * Ctrl-C makes cdktf end Terraform just as that writes the state, which often leaves a local one empty. Synth is the
 * only step that comes before both a deploy and a destroy have read it.
 */
export function restoreEmptiedStateAtSynth(scope: Construct): void {
  Aspects.of(scope).add({
    visit: (node): void => {
      if (node !== scope) return;
      const stack = TerraformStack.of(scope);
      const local = (stack.ensureBackendExists().toTerraform() as BackendBlock).terraform?.backend?.local;
      if (local?.path === undefined) return;
      const notice = restoreEmptied(resolve(App.of(stack).outdir, "stacks", stack.node.id, local.path));
      if (notice) Annotations.of(scope).addWarning(notice);
    },
  });
}
