// Finds the valid part of faulty props.
import type { z } from "zod";
import { propName } from "./problems";

/** A dropped value can leave its parent incomplete, and that is dropped in the next round. */
const MAX_ROUNDS = 32;

type Container = Record<PropertyKey, unknown>;
type Path = readonly PropertyKey[];

export interface Salvaged<Spec> {
  readonly spec: Spec;
  /** Gives the list entries that a text names the indexes that they had before others were dropped. */
  asGiven(text: string): string;
}

export function isPlain(value: unknown): value is Container {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The container and key of the value at `path`, or of its nearest parent when the value is missing. */
function locate(root: Container, path: Path): [Container, PropertyKey] | undefined {
  let found: [Container, PropertyKey] | undefined;
  let value: unknown = root;
  for (const key of path) {
    if (!isPlain(value) || !Object.hasOwn(value, key)) break;
    found = [value, key];
    value = value[key];
  }
  return found;
}

/** Changes `input`. */
export function salvage<Spec>(
  input: unknown,
  issues: readonly z.core.$ZodIssue[],
  schema: z.ZodType<Spec>,
  standIns: Readonly<Record<string, unknown>>,
): Salvaged<Spec> | undefined {
  if (!isPlain(input)) return undefined;
  const givenIndexes = new Map<unknown, number[]>();
  for (let round = 0, left = issues; round < MAX_ROUNDS; round++) {
    const paths = left.flatMap((issue): Path[] =>
      issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
    );
    const targets = paths.map((path) => locate(input, path)).filter((target) => target !== undefined);
    for (const [container, key] of targets) Reflect.deleteProperty(container, key);
    for (const [container] of new Map(targets)) if (Array.isArray(container)) closeGaps(container, givenIndexes);
    for (const [key, standIn] of Object.entries(standIns)) input[key] ??= standIn;
    const result = schema.safeParse(input);
    if (result.success) return { spec: result.data, asGiven: (text) => renumber(text, input, givenIndexes) };
    left = result.error.issues;
  }
  return undefined;
}

function closeGaps(list: unknown[], givenIndexes: Map<unknown, number[]>): void {
  const kept = Object.keys(list).map(Number);
  const earlier = givenIndexes.get(list);
  givenIndexes.set(
    list,
    kept.map((index) => earlier?.[index] ?? index),
  );
  for (const [to, from] of kept.entries()) list[to] = list[from];
  list.length = kept.length;
}

function renumber(text: string, root: Container, givenIndexes: ReadonlyMap<unknown, readonly number[]>): string {
  return text.replace(/(?<![\w.])[a-z]\w*(?:\.\w+|\[\d+\])+/g, (name) => {
    let value: unknown = root;
    const steps = name.split(/[.[\]]+/).filter((step) => step !== "");
    const path = steps.map((step) => {
      const given = /^\d+$/.test(step) ? (givenIndexes.get(value)?.[Number(step)] ?? Number(step)) : step;
      value = isPlain(value) ? value[step] : undefined;
      return given;
    });
    return name.includes("[") ? propName(path) : name;
  });
}
