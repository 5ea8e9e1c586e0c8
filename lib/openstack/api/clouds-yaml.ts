// Finds and merges clouds.yaml, secure.yaml and clouds-public.yaml by the same rules as the Terraform provider.
import { existsSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { InputError } from "../../util/input-error";
import { orUndefined } from "../../util/or-undefined";
import { readTextFile } from "../../util/text-file";
import { type CloudEntry, isEntry, isFalse, type Reading } from "./settings";

export interface ConfigSearchPaths {
  readonly env: NodeJS.ProcessEnv;
  readonly directories: readonly string[];
}

/** Like the provider, takes the home directory from the user database, and uses HOME only if the user is not in it. */
export function accountHome(): string {
  return orUndefined(() => userInfo().homedir) ?? homedir();
}

export function configSearchPaths(): ConfigSearchPaths {
  const below = (home: string): string => join(home, ".config", "openstack");
  return { env: process.env, directories: [process.cwd(), below(accountHome()), "/etc/openstack", below(homedir())] };
}

function cloudsIn(path: string | undefined): CloudEntry {
  if (!path) return {};
  // Every scalar is read as a string, so that a password such as 0123 or 1e5 keeps its spelling.
  const options = { schema: "failsafe", customTags: ["null" as const], merge: true, uniqueKeys: false };
  const document = parseDocument(readTextFile(path), options);
  const [error] = document.errors;
  // The parser's own message quotes the line, which may contain a password.
  if (error) throw new InputError(`${path}: line ${error.linePos?.[0].line ?? 1} is not valid YAML (${error.code})`);
  const content = orUndefined((): unknown => document.toJS());
  if (content === undefined)
    throw new InputError(`${path}: an alias does not resolve; quote any value that starts with *`);
  const clouds = isEntry(content) ? (content.clouds ?? content["public-clouds"]) : undefined;
  return isEntry(clouds) ? clouds : {};
}

/** Merges as the provider does: lists are joined, and neither an empty string nor `verify: false` overrides a value. */
export function merge(base: unknown, override: unknown, key?: string): unknown {
  if (Array.isArray(base) && Array.isArray(override)) return [override, base].flat();
  if (key === "verify" && isFalse(override)) return base ?? override;
  if (!isEntry(base) || !isEntry(override)) return override === "" ? base : (override ?? base);
  const keys = Object.keys({ ...base, ...override });
  return Object.fromEntries(keys.map((each) => [each, merge(base[each], override[each], each)]));
}

/** Returns every cloud by name. secure.yaml overrides clouds.yaml, which overrides the cloud's profile. */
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
