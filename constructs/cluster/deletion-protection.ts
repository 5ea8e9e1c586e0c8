import type { TerraformResource } from "cdktf";
import type { Construct } from "constructs";
import { dependOn, extendLifecycle } from "../terraform/lifecycle";
import { expr } from "../terraform/expression";
import { TerraformData } from "../terraform/terraform-data";

/**
 * Only `prevent_destroy` can fail a destroy at plan time, and the only part of its error that we control is the
 * resource's address. So the message is the resource's `for_each` key. Never reword it: a new key would destroy the
 * existing instance, which Terraform refuses.
 */
const MESSAGE =
  "deletionProtection is on, so nothing was destroyed. To destroy the cluster and all its data, set deletionProtection to false.";

/** Creates a resource that must be destroyed before `generation`, and that refuses to be destroyed. */
export function guardAgainstDestroy(scope: Construct, generation: TerraformData): TerraformResource {
  const guard = new TerraformData(scope, "deletion-protection");
  guard.addOverride("for_each", expr`toset(${[MESSAGE]})`);
  extendLifecycle(guard, { preventDestroy: true });
  dependOn(guard, generation);
  return guard;
}
