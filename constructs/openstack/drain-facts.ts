import type { Replacements } from "../../lib/model/drain-request";
import { nodeNames, type PoolSpec } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { DrainFacts } from "../cluster/drains";

/** What the drains need to know of an OpenStack cluster. */
export function drainFacts(spec: OpenStackSpec): DrainFacts {
  const names = (wanted: (pool: PoolSpec) => boolean): string[] =>
    spec.systemPools.filter(wanted).flatMap((pool) => nodeNames(spec.name, pool));
  const etcdMembers = names(({ runsEtcd }) => runsEtcd);
  const replacements = new Map<string, Replacements>();
  const note = (name: string, more: Replacements): unknown =>
    replacements.set(name, { ...replacements.get(name), ...more });
  const { servers, etcdVolumes, recovery } = spec.replace;
  for (const [name, text] of Object.entries(servers)) note(name, { "replace.servers": text });
  for (const [name, text] of Object.entries(etcdVolumes)) note(name, { "replace.etcdVolumes": text });
  if (spec.restore) for (const name of etcdMembers) note(name, { "restore.id": spec.restore.id });

  return {
    routes: {},
    controlPlanes: names(({ role }) => role === "control-plane"),
    etcdMembers,
    replacements,
    recovery: recovery ? "replace.recovery" : undefined,
    recoveryAdvice: "set replace.recovery for one deploy",
  };
}
