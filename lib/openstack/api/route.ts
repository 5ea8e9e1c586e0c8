// Which endpoints a login uses, and whom it trusts.
import { readFileSync } from "node:fs";
import { InputError } from "../../util/input-error";
import { accountHome, type CloudEntry, isEntry, isFalse, merge } from "./clouds-yaml";
import { firstText, type Reading } from "./settings";

export interface Route {
  /** Without one, each service's first endpoint is used. */
  readonly region?: string;
  /** @default "public" */
  readonly interface?: string;
  /** As in the provider's block. */
  readonly endpointOverrides?: Readonly<Record<string, string>>;
  /** PEM, like the next two. */
  readonly caCertificate?: string;
  readonly clientCertificate?: string;
  readonly clientKey?: string;
  readonly insecure?: boolean;
}

function listedRegions({ regions }: CloudEntry): CloudEntry[] {
  return Array.isArray(regions) ? regions.map((each: unknown) => (isEntry(each) ? each : { name: each })) : [];
}

function regionOf(entry: CloudEntry, env: NodeJS.ProcessEnv, reading: Reading): string | undefined {
  const listed = listedRegions(entry);
  return firstText(env.OS_REGION_NAME, entry.region_name, reading === "literal" && !listed[1] && listed[0]?.name);
}

/** The entry with its region's `values`. The provider does not take them for a region that only the entry names. */
export function withRegionValues(entry: CloudEntry, env: NodeJS.ProcessEnv, reading: Reading): CloudEntry {
  const region = reading === "provider" ? env.OS_REGION_NAME : regionOf(entry, env, reading);
  const values = region && listedRegions(entry).find(({ name }) => name === region)?.values;
  // The provider has filled in `verify` by now, so a region cannot turn it off.
  return isEntry(values) ? (merge({ ...entry, verify: entry.verify ?? "true" }, values) as CloudEntry) : entry;
}

/** The provider takes either a file's name or its contents. */
function pem(setting: string, value: string | undefined): string | undefined {
  if (value === undefined || value.includes("-----BEGIN")) return value;
  try {
    return readFileSync(value.replace(/^~(?=\/)/, accountHome), "utf8");
  } catch {
    const shown = setting === "key" ? "the file" : JSON.stringify(value);
    throw new InputError(`${setting} (OS_${setting.toUpperCase()}): cannot read ${shown}; name a PEM file`);
  }
}

/** The variables are the defaults of the provider's own arguments, so they win over the entry. */
export function routeOf(entry: CloudEntry, env: NodeJS.ProcessEnv, reading: Reading): Route {
  const isLiteral = reading === "literal";
  const file = (name: string): string | undefined =>
    pem(name, firstText(isLiteral && entry[name], env[`OS_${name.toUpperCase()}`], entry[name]));
  const kind = isLiteral
    ? firstText(entry.endpoint_type, entry.interface, env.OS_ENDPOINT_TYPE, env.OS_INTERFACE)
    : firstText(env.OS_ENDPOINT_TYPE);
  const [clientCertificate, clientKey] = [file("cert"), file("key")];
  return {
    region: regionOf(entry, env, reading),
    interface: kind?.replace(/URL$/, "") ?? "public",
    caCertificate: file("cacert"),
    clientCertificate: clientKey && clientCertificate,
    clientKey: clientCertificate && clientKey,
    insecure: env.OS_INSECURE ? /^(1|t|true)$/i.test(env.OS_INSECURE) : isFalse(entry.verify),
  };
}
