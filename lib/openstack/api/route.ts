// Reads the settings that decide how a login reaches the cloud: region, interface and TLS.
import type { ClientCertificate, Target } from "../../http/transport";
import { InputError } from "../../util/input-error";
import { readTextFile } from "../../util/text-file";
import { accountHome, merge } from "./clouds-yaml";
import { type CloudEntry, firstText, isEntry, isFalse, type Reading } from "./settings";

export interface Route extends ClientCertificate, Pick<Target, "caCertificate" | "insecure"> {
  /** Without a region, each service's first endpoint is used. */
  readonly region?: string;
  /** @default "public" */
  readonly interface?: string;
  /** The provider's argument of the same name. */
  readonly endpointOverrides?: Readonly<Record<string, string>>;
}

function listedRegions({ regions }: CloudEntry): CloudEntry[] {
  return Array.isArray(regions) ? regions.map((each: unknown) => (isEntry(each) ? each : { name: each })) : [];
}

function regionOf(entry: CloudEntry, env: NodeJS.ProcessEnv, reading: Reading): string | undefined {
  const listed = listedRegions(entry);
  return firstText(env.OS_REGION_NAME, entry.region_name, reading === "literal" && !listed[1] && listed[0]?.name);
}

/** Merges a region's `values` into the entry. The provider does not do so if only the entry names the region. */
export function withRegionValues(entry: CloudEntry, env: NodeJS.ProcessEnv, reading: Reading): CloudEntry {
  const region = reading === "provider" ? env.OS_REGION_NAME : regionOf(entry, env, reading);
  const values = region && listedRegions(entry).find(({ name }) => name === region)?.values;
  // The provider has already defaulted `verify` at this point, so a region cannot turn it off.
  return isEntry(values) ? (merge({ ...entry, verify: entry.verify ?? "true" }, values) as CloudEntry) : entry;
}

/** Like the provider, accepts either a file name or the PEM text itself. */
function pem(setting: string, value: string | undefined): string | undefined {
  if (value === undefined || value.includes("-----BEGIN")) return value;
  try {
    return readTextFile(value.replace(/^~(?=\/)/, accountHome));
  } catch {
    const shown = setting === "key" ? "the file" : JSON.stringify(value);
    throw new InputError(`${setting} (OS_${setting.toUpperCase()}): cannot read ${shown}; name a PEM file`);
  }
}

/** The variables are the defaults of the provider's arguments, so they take precedence over the entry. */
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
