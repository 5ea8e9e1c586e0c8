// clouds.yaml, secure.yaml and clouds-public.yaml, found and merged as the Terraform provider does it.
import { existsSync, readFileSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { InputError } from "../../util/input-error";
import { decodeText } from "../../util/text";
import type { Reading } from "./settings";

export type CloudEntry = Readonly<Record<string, unknown>>;

export interface ConfigSearchPaths {
  readonly env: NodeJS.ProcessEnv;
  /** Where the files are looked for, in order. */
  readonly directories: readonly string[];
}

/** The provider asks the system for the home folder, and goes by HOME only for a user without an account. */
export function accountHome(): string {
  try {
    return userInfo().homedir;
  } catch {
    return homedir();
  }
}

export function configSearchPaths(): ConfigSearchPaths {
  const below = (home: string): string => join(home, ".config", "openstack");
  return { env: process.env, directories: [process.cwd(), below(accountHome()), "/etc/openstack", below(homedir())] };
}

export function isFalse(value: unknown): boolean {
  return typeof value === "string" && /^(false|no?|off)$/i.test(value);
}

export function isEntry(value: unknown): value is CloudEntry {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function cloudsIn(path: string | undefined): CloudEntry {
  if (!path) return {};
  // Every scalar stays text, so that a password such as 0123 or 1e5 keeps its spelling.
  const options = { schema: "failsafe", customTags: ["null" as const], merge: true, uniqueKeys: false };
  const document = parseDocument(decodeText(readFileSync(path)), options);
  const [error] = document.errors;
  // The parser's own message quotes the line, which may be the password's.
  if (error) throw new InputError(`${path}: line ${error.linePos?.[0].line ?? 1} is not valid YAML (${error.code})`);
  let content: unknown;
  try {
    content = document.toJS();
  } catch {
    throw new InputError(`${path}: an alias does not resolve; quote any value that starts with *`);
  }
  const clouds = isEntry(content) ? (content.clouds ?? content["public-clouds"]) : undefined;
  return isEntry(clouds) ? clouds : {};
}

/** As in the provider: lists are joined, and neither an empty text nor `verify: false` overrides a value. */
export function merge(base: unknown, override: unknown, key?: string): unknown {
  if (Array.isArray(base) && Array.isArray(override)) return [override, base].flat();
  if (key === "verify" && isFalse(override)) return base ?? override;
  if (!isEntry(base) || !isEntry(override)) return override === "" ? base : (override ?? base);
  const keys = Object.keys({ ...base, ...override });
  return Object.fromEntries(keys.map((each) => [each, merge(base[each], override[each], each)]));
}

/** Every cloud by name, with its profile below it and its secrets above. */
export function readClouds({ env, directories }: ConfigSearchPaths, reading: Reading): Map<string, CloudEntry> {
  const find = (name: string, first?: string): string | undefined => {
    const candidates = ["yaml", "yml"].flatMap((end) => directories.map((folder) => join(folder, `${name}.${end}`)));
    return [...(first ? [first] : []), ...candidates].find((path) => existsSync(path));
  };
  const secrets = cloudsIn(find("secure", reading === "literal" ? env.OS_CLIENT_SECURE_FILE : undefined));
  const clouds = merge(cloudsIn(find("clouds", env.OS_CLIENT_CONFIG_FILE)), secrets) as CloudEntry;
  const profiles = cloudsIn(find("clouds-public"));
  return new Map(
    Object.entries(clouds).flatMap(([name, entry]) => {
      if (!isEntry(entry)) return [];
      const profile = entry.profile ?? entry.cloud;
      return [[name, merge(typeof profile === "string" ? profiles[profile] : undefined, entry) as CloudEntry]];
    }),
  );
}
