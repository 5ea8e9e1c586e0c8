// Finds a service's URL in Keystone's catalog, by the same rules as the Terraform provider.
import type { Route } from "./route";

/** The catalog types of each service. The first type is also its key in the provider's `endpointOverrides`. */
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

/** An override is either a URL that includes the API version, or another service type in the catalog. */
function overrideOf(service: Service, { endpointOverrides }: Route): string {
  return endpointOverrides?.[SERVICES[service].types[0]] ?? "";
}

export function endpointsOf(catalog: Catalog, service: Service, route: Route): Endpoint[] {
  const override = overrideOf(service, route);
  const own: readonly string[] = SERVICES[service].types;
  const types = override === "" ? own : [override, ...(own.includes(override) ? own : [])];
  return types
    .flatMap((type) => catalog.filter((entry) => entry.type === type))
    .flatMap((entry) => entry.endpoints)
    .filter((each) => !route.region || [each.region_id, each.region].includes(route.region));
}

export function regionsOf(catalog: Catalog, service: Service, { interface: wanted = "public" }: Route): string[] {
  const endpoints = endpointsOf(catalog, service, {}).filter((each) => each.interface === wanted);
  return [...new Set(endpoints.flatMap((each) => each.region_id ?? each.region ?? []))];
}

/** Returns the service's URL with its API version, if the cloud has it. Without a region, the first one is used. */
export function endpointOf(catalog: Catalog, service: Service, route: Route): string | undefined {
  const override = overrideOf(service, route);
  if (override.includes("://")) return override.replace(/\/+$/, "");
  const { interface: wanted = "public" } = route;
  const endpoint = endpointsOf(catalog, service, route).find((each) => each.interface === wanted);
  const url = endpoint?.url.replace(/\/+$/, "");
  if (!url) return undefined;
  // Only Nova and Cinder put a project id after the version. Elsewhere, a version within the path is a gateway's.
  const version = service === "compute" || service === "volume" ? /\/v\d[\d.]*(\/|$)/ : /\/v\d[\d.]*$/;
  return version.test(new URL(url).pathname) ? url : `${url}/${SERVICES[service].version}`;
}
