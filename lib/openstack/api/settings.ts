import { isEntry } from "./clouds-yaml";

/**
 * The provider ignores or overrules some settings of clouds.yaml, such as `interface`. A `literal` reading takes them
 * as they are written. It is the second choice of the commands that cannot see the provider's block.
 */
export type Reading = "provider" | "literal";

/** The first of these values that is a text and not empty. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

/** A setting from a part of a cloud's entry, or else from its OS_* variable. */
export function lookup(values: unknown, env: NodeJS.ProcessEnv): (name: string) => string | undefined {
  return (name) => firstText(isEntry(values) && values[name], env[`OS_${name.toUpperCase()}`]);
}
