import { TerraformLocal, Token } from "cdktf";
import type { Construct } from "constructs";
import { DOCUMENT, JOINED, VALUE_AT, VALUES } from "../../lib/model/step-document";
import { expr, lazily, splitTokens } from "./expression";

/** A token that stands for a value of another type, inside a document. */
export function tokenAs<Value>(token: string): NoInfer<Value> {
  return token as Value;
}

/** Plain data with tokens in it, as an expression that the program's `decodeDocument` reads back. */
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

/** Names an expression, so that it is written and evaluated once. */
export function named(scope: Construct, id: string, expression: string): string {
  return new TerraformLocal(scope, id, expression).asString;
}

/** A named document, built at synth. */
export function namedDocument<Data>(scope: Construct, id: string, build: () => Data): Data {
  return tokenAs<Data>(
    named(
      scope,
      id,
      lazily(() => document(build())),
    ),
  );
}
