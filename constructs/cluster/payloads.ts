import { ref, TerraformLocal, TerraformStack, Token } from "cdktf";
import { ARGUMENT_SEPARATOR, ARGUMENTS_PREFIX } from "../../lib/node/payload-templates";
import { expr, sensitive } from "../terraform/expression";
import type { ExternalStep } from "../terraform/steps";

/** Returns an expression for the payloads by node name. `result` is an expression for what `toTemplates` returned. */
export function payloadsExpression(result: string): string {
  const lists = expr`{ for field, text in ${result} : trimprefix(field, ${ARGUMENTS_PREFIX}) => split(${ARGUMENT_SEPARATOR}, text) if startswith(field, ${ARGUMENTS_PREFIX}) }`;
  return expr`{ for node, list in ${lists} : node => format(${result}[list[0]], slice(list, 1, length(list))...) }`;
}

/** Returns a function that gives a node's payload. If another stack uses one, only that one becomes an output. */
export function fillTemplates(step: ExternalStep<"ignition">): (node: string) => string {
  // Terraform decodes the step's whole result for each reference to it, but a local only once.
  const { friendlyUniqueId } = new TerraformLocal(
    step,
    "payloads",
    payloadsExpression(step.getStringAttribute("result")),
  );
  return (node) => sensitive(Token.asString(ref(`local.${friendlyUniqueId}["${node}"]`, TerraformStack.of(step))));
}
