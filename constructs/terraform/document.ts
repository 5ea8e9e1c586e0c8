import { TerraformLocal, Token } from "cdktf";
import type { Construct } from "constructs";
import { DOCUMENT, JOINED, VALUE_AT, VALUES } from "../../lib/model/step-document";
import { expr, lazily, splitTokens } from "./expression";

/** Types a token as the value that Terraform will put in its place, for use inside a `document`. */
export function tokenAs<Value>(token: string): NoInfer<Value> {
  return token as Value;
}

/**
 * Encodes data that contains tokens as an expression, which the CLI reads with `decodeDocument`. The literal data
 * travels as base64, so that Terraform cannot interpolate or normalize it. The tokens travel in a list beside it.
 */
export function document(data: unknown): string {
  const values: unknown[] = [];
  const place = (token: unknown): object => ({ [VALUE_AT]: values.push(token) - 1 });
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key, converted: unknown) {
    const value = this[key];
    if (typeof value !== "string") return Token.isUnresolved(value) ? place(value) : converted;
    const parts = splitTokens(value);
    if (parts.length === 1) return value;
    const placed = parts.map((part, index) => (index % 2 === 1 ? place(part) : part)).filter((part) => part !== "");
    return placed.length === 1 ? placed[0] : { [JOINED]: placed };
  });
  return expr`${{ [DOCUMENT]: Buffer.from(json).toString("base64"), [VALUES]: values }}`;
}

/**
 * Stores an expression in a Terraform local, so that it is written and evaluated once. A function is called at synth.
 *
 * A local also keeps a data source from being deferred. Terraform postpones a data source until the apply if it refers
 * directly to a resource with a planned change, even when the value that it reads is known. Through a local, only the
 * value counts, so the data source is read during the plan.
 */
export function named(scope: Construct, id: string, expression: string | (() => string)): string {
  return new TerraformLocal(scope, id, typeof expression === "function" ? lazily(expression) : expression).asString;
}

/** Stores a `document` in a local. `build` is called at synth. */
export function namedDocument<Data>(scope: Construct, id: string, build: () => Data): Data {
  return tokenAs<Data>(named(scope, id, () => document(build())));
}
