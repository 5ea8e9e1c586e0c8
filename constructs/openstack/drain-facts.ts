import type { Construct } from "constructs";
import type { Replacements } from "../../lib/model/drain-request";
import { type ProviderSettings, USER_VARIABLES } from "../../lib/openstack/api/provider-login";
import { nodeNames, type PoolPlan, systemPools } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { isToken } from "../../lib/util/tokens";
import type { DrainFacts } from "../cluster/drains";
import type { OpenStackProps } from "./common";
import { providerSettings } from "./provider-settings";

function holdsToken(value: unknown): boolean {
  return isToken(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsToken));
}

/**
 * A destroy provisioner can read no Terraform value. Without one, the login may reach another project, where it finds
 * no port of the cluster and proves nothing. But a password must not be tried for another user or Keystone.
 */
function literalPart(settings: ProviderSettings): ProviderSettings | undefined {
  const entries = Object.entries(settings);
  const isWho = (name: string): boolean => name === "authUrl" || name in USER_VARIABLES;
  if (entries.some(([name, value]) => isWho(name) && holdsToken(value))) return undefined;
  const isKept = (name: string): boolean => !isWho(name) || !holdsToken(settings.cloud);
  return Object.fromEntries(entries.filter(([name, value]) => isKept(name) && !holdsToken(value)));
}

/** What the drains in the stack of `scope` need to know of an OpenStack cluster. */
export function drainFacts(scope: Construct, spec: OpenStackSpec, cloud: OpenStackProps): () => DrainFacts {
  return () => {
    const names = (wanted: (pool: PoolPlan) => boolean): string[] =>
      systemPools(spec)
        .filter(wanted)
        .flatMap((pool) => nodeNames(spec.name, pool));
    const etcdMembers = names(({ runsEtcd }) => runsEtcd);
    const replacements = new Map<string, Replacements>();
    const note = (name: string, more: Replacements): unknown =>
      replacements.set(name, { ...replacements.get(name), ...more });
    const { servers, etcdVolumes, recovery } = spec.replace;
    for (const [name, text] of Object.entries(servers)) note(name, { "replace.servers": text });
    for (const [name, text] of Object.entries(etcdVolumes)) note(name, { "replace.etcdVolumes": text });
    if (spec.restore) for (const name of etcdMembers) note(name, { "restore.id": spec.restore.id });

    return {
      routes: { openstack: literalPart(providerSettings(scope, cloud)) },
      controlPlanes: names(({ role }) => role === "control-plane"),
      etcdMembers,
      replacements,
      recovery: recovery ? "replace.recovery" : undefined,
      recoveryAdvice: "set replace.recovery for one deploy",
    };
  };
}
