import type { TerraformResource } from "cdktf";
import type { Construct } from "constructs";
import { dependOn } from "../terraform/depend-on";
import { expr } from "../terraform/expression";
import { extendLifecycle, TerraformData } from "../terraform/terraform-data";

/**
 * Only `prevent_destroy` can fail a destroy at plan time, and its error says nothing of ours but the address. So the
 * address is the message. It is a stored format: another text would destroy this instance, which is refused.
 */
const MESSAGE =
  "deletionProtection is on, so nothing was destroyed. To destroy the cluster and all its data, set deletionProtection to false.";

/** A resource that any destroy of `generation` must take first, and that refuses. */
export function guardAgainstDestroy(scope: Construct, generation: TerraformData): TerraformResource {
  const guard = new TerraformData(scope, "deletion-protection");
  guard.addOverride("for_each", expr`toset(${[MESSAGE]})`);
  extendLifecycle(guard, { preventDestroy: true });
  dependOn(guard, generation);
  return guard;
}
