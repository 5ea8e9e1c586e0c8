import { type TerraformResource, TerraformStack } from "cdktf";
import { addressOf } from "./expression";

/** Adds to `depends_on`. Resources of other stacks are skipped, because CDKTF orders stacks as a whole. */
export function dependOn(resource: TerraformResource, ...others: TerraformResource[]): void {
  const own = others.filter((other) => TerraformStack.of(other) === TerraformStack.of(resource));
  resource.dependsOn = [...new Set([...(resource.dependsOn ?? []), ...own.map(addressOf)])];
}
