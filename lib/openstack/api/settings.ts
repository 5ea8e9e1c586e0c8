// Reads single settings from an entry of clouds.yaml and from the OS_* variables.

export type CloudEntry = Readonly<Record<string, unknown>>;

/**
 * How clouds.yaml is interpreted. The provider ignores or overrides some settings, such as `interface`, while `literal`
 * takes them as written. Commands that cannot see the provider's block try `literal` second.
 */
export type Reading = "provider" | "literal";

export function isEntry(value: unknown): value is CloudEntry {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isFalse(value: unknown): boolean {
  return typeof value === "string" && /^(false|no?|off)$/i.test(value);
}

export function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

/** Returns a function that reads a setting from `values`, or else from the setting's OS_* variable. */
export function lookup(values: unknown, env: NodeJS.ProcessEnv): (name: string) => string | undefined {
  return (name) => firstText(isEntry(values) && values[name], env[`OS_${name.toUpperCase()}`]);
}
