// Chooses Octavia's provider when `loadBalancer.provider` is left out. Octavia does not tell which is its default.
import type { OpenStack, Resource } from "./api";

/** Names of the same driver, in the order of our preference. The cloud controller's default is the first. */
const AMPHORA = ["amphora", "amphorav2", "octavia"];

export async function listProviders(cloud: OpenStack): Promise<string[]> {
  const { providers = [] } = await cloud.request<{ providers?: Resource[] }>(
    "load-balancer",
    "GET",
    "/lbaas/providers",
  );
  return providers.flatMap(({ name }) => name ?? []);
}

/** OVN is never chosen, because it needs other resources, which synth has to declare. */
export function chooseProvider(enabled: readonly string[]): string | undefined {
  const others = enabled.filter((name) => name !== "ovn");
  return AMPHORA.find((name) => others.includes(name)) ?? (others.length === 1 ? others[0] : undefined);
}
