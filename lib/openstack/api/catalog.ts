// Finds a service's address as the Terraform provider does.
import type { Route } from "./route";

/** The first type is also the service's key in the provider's `endpointOverrides`. */
const SERVICES = {
  identity: { types: ["identity"], version: "v3" },
  compute: { types: ["compute"], version: "v2.1" },
  network: { types: ["network"], version: "v2.0" },
  volume: { types: ["volumev3", "block-storage", "block-store", "volume", "volumev2"], version: "v3" },
  "load-balancer": { types: ["load-balancer"], version: "v2" },
  dns: { types: ["dns"], version: "v2" },
  image: { types: ["image"], version: "v2" },
} as const;

export type Service = keyof typeof SERVICES;

interface Endpoint {
  readonly interface: string;
  readonly region_id?: string | null;
  readonly region?: string | null;
  readonly url: string;
}

export type Catalog = readonly { readonly type: string; readonly endpoints: readonly Endpoint[] }[];

type Choice = Pick<Route, "region" | "interface" | "endpointOverrides">;

/** A URL with its version, or another type in the catalog. */
function overrideOf(service: Service, { endpointOverrides }: Choice): string {
  return endpointOverrides?.[SERVICES[service].types[0]] ?? "";
}

/** On every interface, in the catalog's order. */
export function endpointsOf(catalog: Catalog, service: Service, choice: Choice): Endpoint[] {
  const [override, { region }] = [overrideOf(service, choice), choice];
  const own: readonly string[] = SERVICES[service].types;
  const types = override === "" ? own : [override, ...(own.includes(override) ? own : [])];
  return types
    .flatMap((type) => catalog.filter((entry) => entry.type === type))
    .flatMap((entry) => entry.endpoints)
    .filter((each) => !region || [each.region_id, each.region].includes(region));
}

/** The regions that have a service, each once, in the catalog's order. */
export function regionsOf(catalog: Catalog, service: Service, { interface: wanted = "public" }: Choice): string[] {
  const endpoints = endpointsOf(catalog, service, {}).filter((each) => each.interface === wanted);
  return [...new Set(endpoints.flatMap((each) => each.region_id ?? each.region ?? []))];
}

/** A service's URL with its version, or undefined if the cloud does not have it. Without a region, the first one. */
export function endpointOf(catalog: Catalog, service: Service, choice: Choice): string | undefined {
  const override = overrideOf(service, choice);
  if (override.includes("://")) return override.replace(/\/+$/, "");
  const endpoint = endpointsOf(catalog, service, choice).find(
    (each) => each.interface === (choice.interface ?? "public"),
  );
  const url = endpoint?.url.replace(/\/+$/, "");
  if (!url) return undefined;
  // Only Nova and Cinder put a project after the version. Elsewhere, a version inside the path is a gateway's.
  const version = service === "compute" || service === "volume" ? /\/v\d[\d.]*(\/|$)/ : /\/v\d[\d.]*$/;
  return version.test(new URL(url).pathname) ? url : `${url}/${SERVICES[service].version}`;
}
