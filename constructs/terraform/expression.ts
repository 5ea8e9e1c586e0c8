// Builds Terraform expressions as CDKTF tokens. We avoid CDKTF's `Fn`, which does not escape quotes and `%{` in text.
import {
  DefaultTokenResolver,
  type IResolvable,
  type IResolveContext,
  type ITerraformDependable,
  StringConcat,
  TerraformStack,
  Token,
  Tokenization,
} from "cdktf";
import type { IConstruct } from "constructs";
import { TOKEN_PATTERN } from "../../lib/util/tokens";

const RESOLVER = new DefaultTokenResolver(new StringConcat());

/** Resolves the tokens in a value to what Terraform will read in the stack of `scope`. */
export function resolveIn(scope: IConstruct, value: unknown, preparing = false): unknown {
  return Tokenization.resolve(value, { scope: TerraformStack.of(scope), preparing, resolver: RESOLVER });
}

/** Returns a token whose value is computed at synth, separately for each stack that uses it. */
export function deferred(produce: (context: IResolveContext) => unknown): IResolvable {
  const resolvable: IResolvable = { creationStack: [], resolve: produce, toString: () => Token.asString(resolvable) };
  return resolvable;
}

/**
 * Returns a token that is built at synth, after all constructs have been added. `build` runs only once, because CDKTF
 * needs a reference to be the same object each time that it is resolved.
 */
export function lazily(build: () => string): string {
  let built: string | undefined;
  return Token.asString(deferred(() => (built ??= build())));
}

/** Splits a string into its literal parts (at even indexes) and its tokens (at odd indexes). */
export function splitTokens(text: string): (string | number)[] {
  return text
    .split(TOKEN_PATTERN)
    .map((part, index) => (index % 2 === 1 && part.startsWith("-") ? Number(part) : part));
}

function quote(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${text.replace(/["\\$%{}\p{Cc}]/gu, escape)}"`;
}

/** Whether the code is a reference or a single call. Other code, such as `f(a) && g(b)`, needs parentheses. */
function isOperand(code: string): boolean {
  if (!/^[\w.-]+(\(.*\))?$/s.test(code) || code.includes("?")) return false;
  const brackets = code.replace(/"(?:[^"\\]|\\.)*"|[^()"]+/gs, "").split("");
  let depth = 0;
  return brackets.slice(0, -1).every((bracket) => (depth += bracket === "(" ? 1 : -1) > 0);
}

function tokenToHcl(token: unknown, context: IResolveContext): string {
  const resolved = resolveIn(context.scope, token, context.preparing);
  if (typeof resolved !== "string" || !resolved.includes("${")) return toHcl(resolved, context);
  const inner = /^\$\{(.*)\}$/s.exec(resolved)?.[1];
  if (inner === undefined || inner.includes("${")) return `"${resolved}"`;
  return isOperand(inner) ? inner : `(${inner})`;
}

function toHcl(value: unknown, context: IResolveContext): string {
  if (typeof value === "string") {
    const parts = splitTokens(value).flatMap((part, index) =>
      index % 2 === 1 ? [tokenToHcl(part, context)] : part === "" ? [] : [quote(String(part))],
    );
    return parts.length > 1 ? `join("", [${parts.join(", ")}])` : (parts[0] ?? '""');
  }
  if (Token.isUnresolved(value)) return tokenToHcl(value, context);
  if (Array.isArray(value)) return `[${value.map((item) => toHcl(item, context)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{ ${given.map(([key, item]) => `${quote(key)} = ${toHcl(item, context)}`).join(", ")} }`;
  }
  return JSON.stringify(value ?? null);
}

/**
 * A template tag for a Terraform expression. Whatever is interpolated becomes a value and never code: a string is
 * quoted, an object becomes an HCL object, and a token stays a reference.
 */
export function expr(source: TemplateStringsArray, ...values: unknown[]): string {
  return Token.asString(
    deferred((context) => {
      const code = source
        .map((part, index) => (index === 0 ? part : toHcl(values[index - 1], context) + part))
        .join("");
      return context.suppressBraces ? `(${code})` : `\${${code}}`;
    }),
  );
}

/** Returns an expression for a value that is built at synth. */
export function lazyValue(build: () => unknown): string {
  return lazily(() => expr`${build()}`);
}

/** Marks a string as Terraform code, such as `self.input`, so that `expr` does not quote it. */
export function code(source: string): string {
  return expr(Object.assign([source], { raw: [source] }));
}

/** Whether the literal parts of a string contain `${` or `%{`, which Terraform interprets in an attribute. */
export function hasTemplate(text: string): boolean {
  return splitTokens(text).some((part, index) => index % 2 === 0 && /[$%]\{/.test(String(part)));
}

/** Escapes a user's string for an attribute, so that Terraform does not interpret it. */
export function escapeTemplate<Text extends string | undefined>(text: Text): Text {
  return (hasTemplate(text ?? "") ? expr`${text}` : text) as Text;
}

/** Returns `type.name` or `data.type.name`, the form that `depends_on` and `replace_triggered_by` take. */
export function addressOf(element: IConstruct & ITerraformDependable): string {
  return String(resolveIn(element, element.fqn)).replace(/^\$\{|\}$/g, "");
}

/** Lets Terraform print a value. The inner call is there because `nonsensitive` can fail on a non-sensitive value. */
export const nonsensitive = (value: unknown): string => expr`nonsensitive(sensitive(${value}))`;

/** Apply this where a secret is used, because a value from another stack is no longer sensitive. */
export const sensitive = (value: unknown): string => expr`sensitive(${value})`;
