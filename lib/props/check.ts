import type { z } from "zod";
import { isToken } from "../util/tokens";
import { InvalidPropsError, propName, type PropProblem, showValue, throwIfAny } from "./problems";
import { isPlain, salvage } from "./salvage";

export const MAX_NESTING = 32;
const MAX_VALUES = 200_000;

export interface Check<Spec> {
  readonly schema: z.ZodType<Spec>;
  /** Valid values for the required props, so that `rules` can still run when those are wrong. */
  readonly standIns?: Readonly<Record<string, unknown>>;
  /** Rules that span several props. */
  readonly rules?: (spec: Spec) => PropProblem[];
}

type Issue = z.core.$ZodIssue;

/** Turns props into a spec, or throws one error that lists everything that is wrong with them. */
export function checkProps<Spec>(owner: string, props: unknown, check: Check<Spec>): Spec {
  const input = copyWithinLimits(owner, props);
  const result = check.schema.safeParse(input, { reportInput: true });
  if (result.success) {
    throwIfAny(owner, check.rules?.(result.data) ?? []);
    return result.data;
  }
  const faults = result.error.issues.flatMap((issue) => describe(issue, []));
  throw new InvalidPropsError(owner, [...faults, ...problemsOfTheRest(input, result.error.issues, faults, check)]);
}

/** Runs the rules on what is valid, so that one run reports both kinds of problem. */
function problemsOfTheRest<Spec>(
  input: unknown,
  issues: readonly Issue[],
  faults: readonly PropProblem[],
  { schema, standIns = {}, rules }: Check<Spec>,
): PropProblem[] {
  const rest = rules && salvage(input, issues, schema, standIns);
  if (!rest) return [];
  // A default stands where a faulty value was, and what is wrong with that is not the user's doing.
  const isEcho = ({ prop, message }: PropProblem): boolean =>
    faults.some((fault) => fault.prop === prop || message.includes(`${fault.prop} "`));
  return rules(rest.spec)
    .map(({ prop, message }) => ({ prop: rest.asGiven(prop), message: rest.asGiven(message) }))
    .filter((problem) => !isEcho(problem));
}

function copyWithinLimits(owner: string, props: unknown): unknown {
  let seen = 0;
  const copy = (value: unknown, path: PropertyKey[]): unknown => {
    if (path.length > MAX_NESTING || ++seen > MAX_VALUES) {
      const message = `is past the limit of ${MAX_NESTING} levels and ${MAX_VALUES} values; make it smaller`;
      throwIfAny(owner, [{ prop: propName(path.slice(0, 3)), message }]);
    }
    if (!isPlain(value) || isToken(value)) return value;
    if (Array.isArray(value)) return value.map((item, index) => copy(item, [...path, index]));
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(given.map(([key, item]) => [key, copy(item, [...path, key])]));
  };
  return copy(props, []);
}

function isOfOtherType(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  return issue.code === "invalid_union"
    ? issue.errors.every((errors) => errors.some(isOfOtherType))
    : issue.code === "invalid_type";
}

function wantsText(issue: Issue): boolean {
  if (issue.code === "invalid_union") return issue.errors.flat().some(wantsText);
  return issue.code === "invalid_type" && issue.expected === "string";
}

function describe(issue: Issue, parent: readonly PropertyKey[]): PropProblem[] {
  const path = [...parent, ...issue.path];
  const prop = propName(path);
  if (typeof issue.input === "object" && isToken(issue.input) && wantsText(issue)) {
    return [{ prop, message: "is a Terraform value that is not typed as text; give its stringValue" }];
  }
  if (isToken(issue.input) || (issue.code === "invalid_key" && isToken(path.at(-1)))) {
    return [{ prop, message: "is a Terraform value, but it must be known at synth; give a literal" }];
  }
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ prop: propName([...path, key]), message: `is not a prop; ${issue.message}` }));
  }
  if (issue.code === "invalid_key") return issue.issues.map(({ message }) => ({ prop, message: `the key ${message}` }));
  if (issue.input === undefined && issue.code !== "custom") return [{ prop, message: "is required; set it" }];
  if (issue.code === "invalid_union") {
    // The alternative whose type fits says more than "no alternative fits".
    const fitting = issue.errors.find((errors) => !errors.some(isOfOtherType));
    if (fitting) return fitting.flatMap((inner) => describe(inner, path));
  }
  return [{ prop, message: `${showValue(issue.input, prop)} ${wording(issue)}` }];
}

function expectedTypes(issue: Issue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(expectedTypes);
  return issue.code === "invalid_type" ? [issue.expected.replace("record", "object").replace("tuple", "array")] : [];
}

function wording(issue: Issue): string {
  if (!/^(Invalid|Too) /.test(issue.message)) return issue.message;
  const types = [...new Set(expectedTypes(issue))];
  if (types.join() === "string" && typeof issue.input === "number") return "is a number; put it in quotes";
  if (types.length > 0) return `has the wrong type; give ${types.join(" or ")}`;
  return `is not allowed; ${issue.message.replace(/^[^:]*: /, "")}`;
}
