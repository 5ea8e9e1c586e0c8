import { isToken } from "../util/tokens";

/** One thing that is wrong with the props. */
export interface PropProblem {
  /** The prop as a user would write it, such as `nodePools[0].count`. */
  readonly prop: string;
  /** The value, what is wrong with it, and the fix. */
  readonly message: string;
}

export interface RuleProblem extends PropProblem {
  /**
   * The top-level props that the problem depends on. If any part of one fails the schema, the rule sees a default or a
   * placeholder instead of the user's value, so the problem is not reported.
   */
  readonly reads?: readonly string[];
}

export function problem(prop: string, message: string, reads?: RuleProblem["reads"]): RuleProblem {
  return { prop, message, reads };
}

/** Lists every problem that was found in one construct's props. */
export class InvalidPropsError extends Error {
  readonly problems: readonly PropProblem[];

  constructor(owner: string, problems: readonly PropProblem[]) {
    super(
      [`Invalid props for ${owner}:`, ...problems.map(({ prop, message }) => `  - ${prop}: ${message}`)].join("\n"),
    );
    this.problems = problems;
    // Node prints the enumerable fields of an uncaught error, which would repeat every problem.
    Object.defineProperty(this, "problems", { enumerable: false });
    this.name = "InvalidPropsError";
  }
}

export function throwIfAny(owner: string, problems: readonly PropProblem[]): void {
  if (problems.length > 0) throw new InvalidPropsError(owner, problems);
}

export function propName(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => {
    if (typeof key === "number") return `[${key}]`;
    if (isToken(key) || SECRET_VALUE.test(String(key))) return "[...]";
    return /^\w+$/.test(String(key)) ? `.${String(key)}` : `[${JSON.stringify(String(key))}]`;
  });
  return parts.join("").replace(/^\./, "") || "props";
}

const SECRET_PROP =
  /secret|password|passphrase|restore\.url|bucket\.url|contents|inline|kubeconfig$|\.key$|authorities|credential/i;
/** A key, a login, a URL's query, or a text of several lines, which is probably the contents of a file. */
const SECRET_VALUE = /PRIVATE KEY|^[^:]*:.*@|\?[^\s?=]*=|\S[^\S\n]*\n\s*\S/;
const SHOWN_CHARACTERS = 60;
export const NOT_SHOWN = "the value (not shown)";

/** Formats a value for an error message. Long values are shortened, and secrets are hidden. */
export function showValue(value: unknown, prop = ""): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  if (SECRET_PROP.test(prop) || SECRET_VALUE.test(value)) return NOT_SHOWN;
  return JSON.stringify(value.length > SHOWN_CHARACTERS ? `${value.slice(0, SHOWN_CHARACTERS)}...` : value);
}

export function* duplicates(values: readonly (readonly [prop: string, value: string])[]): Iterable<PropProblem> {
  const firstProps = new Map<string, string>();
  for (const [prop, value] of values) {
    const earlier = firstProps.get(value);
    const shown = isToken(value) ? "this Terraform value" : showValue(value);
    if (earlier === undefined) firstProps.set(value, prop);
    else yield problem(prop, `${shown} is also used by ${earlier}; each needs its own`);
  }
}

export function duplicatesIn<Field extends string>(
  prop: string,
  list: readonly Record<NoInfer<Field>, string>[],
  field: Field,
): Iterable<PropProblem> {
  return duplicates(list.map((entry, index) => [`${prop}[${index}].${field}`, entry[field]]));
}
