import type { Construct } from "constructs";
import { named } from "./document";
import { expr } from "./expression";
import { addRawBlock } from "./stack-element";

/**
 * Prints the expression `text` as a warning, unless it is "". It must be known at plan time. A `check` block adds no
 * resource, and keeps an unchanged plan empty.
 */
export function warnInPlan(scope: Construct, id: string, text: string): void {
  const assertion = { condition: expr`length(${text}) == 0`, error_message: text };
  addRawBlock(scope, id, (name) => ({ check: { [name]: { assert: [assertion] } } }));
}

/** Warns with `message` in each plan in which the expression `condition` is true. */
export function warnIf(scope: Construct, id: string, condition: string, message: string): void {
  warnInPlan(scope, id, named(scope, `${id}-warning`, expr`${condition} ? ${message} : ""`));
}
