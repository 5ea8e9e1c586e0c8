// Terraform expressions as tokens. CDKTF's own Fn leaves quotes and `%{` in text unescaped.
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

/** A value with its tokens as Terraform will read them in the stack of `scope`. */
export function resolveIn(scope: IConstruct, value: unknown, preparing = false): unknown {
  return Tokenization.resolve(value, { scope: TerraformStack.of(scope), preparing, resolver: RESOLVER });
}

/** A token whose value is decided at synth, for each stack that uses it. */
export function deferred(produce: (context: IResolveContext) => unknown): IResolvable {
  const resolvable: IResolvable = { creationStack: [], resolve: produce, toString: () => Token.asString(resolvable) };
  return resolvable;
}

/** A token that is built at synth, when everything has been added, and only once: a reference must stay one object. */
export function lazily(build: () => string): string {
  let built: string | undefined;
  return Token.asString(deferred(() => (built ??= build())));
}

/** Splits a text into its literal parts, at even indexes, and its tokens. */
export function splitTokens(text: string): (string | number)[] {
  return text
    .split(TOKEN_PATTERN)
    .map((part, index) => (index % 2 === 1 && part.startsWith("-") ? Number(part) : part));
}

function quote(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${text.replace(/["\\$%{}\p{Cc}]/gu, escape)}"`;
}

/** A reference or a single call. `f(a) && g(b)` only looks like one, and needs parentheses beside an operator. */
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

/** An expression. What is put into it is a value: a text stays a text, and a token stays a reference. */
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

/** Code for use in `expr`, such as `self.input`. */
export function code(source: string): string {
  return expr(Object.assign([source], { raw: [source] }));
}

/** A user's text for an attribute, where Terraform would otherwise read `${` and `%{` in it. */
export function escapeTemplate<Text extends string | undefined>(text: Text): Text {
  const isRisky = splitTokens(text ?? "").some((part, index) => index % 2 === 0 && /[$%]\{/.test(String(part)));
  return (isRisky ? expr`${text}` : text) as Text;
}

/** `type.name` or `data.type.name`, as `depends_on` and `replace_triggered_by` want it. */
export function addressOf(element: IConstruct & ITerraformDependable): string {
  return String(resolveIn(element, element.fqn)).replace(/^\$\{|\}$/g, "");
}

/** Lets a value be shown, whether or not it came from a secret. */
export const nonsensitive = (value: unknown): string => expr`nonsensitive(sensitive(${value}))`;

/** Must be applied where a secret is used: a reference to another stack loses the mark. */
export const sensitive = (value: unknown): string => expr`sensitive(${value})`;
