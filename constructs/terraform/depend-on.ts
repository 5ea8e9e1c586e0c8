import { type TerraformResource, TerraformStack } from "cdktf";
import { addressOf } from "./expression";

/** Adds to `depends_on`. What is in another stack is left out, since stacks are ordered as a whole. */
export function dependOn(resource: TerraformResource, ...others: TerraformResource[]): void {
  const own = others.filter((other) => TerraformStack.of(other) === TerraformStack.of(resource));
  resource.dependsOn = [...new Set([...(resource.dependsOn ?? []), ...own.map(addressOf)])];
}
