import type { Replacements } from "../../lib/model/drain-request";
import { etcdMemberNames } from "../../lib/openstack/plan/validation";
import { nodeNames } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { DrainFacts } from "../cluster/drains";

export function drainFacts(spec: OpenStackSpec): DrainFacts {
  const controlPlanes = spec.systemPools.filter(({ role }) => role === "control-plane");
  const etcdMembers = etcdMemberNames(spec);
  const replacements = new Map<string, Replacements>();
  const note = (name: string, more: Replacements): unknown =>
    replacements.set(name, { ...replacements.get(name), ...more });
  const { servers, etcdVolumes, recovery } = spec.replace;
  for (const [name, text] of Object.entries(servers)) note(name, { "replace.servers": text });
  for (const [name, text] of Object.entries(etcdVolumes)) note(name, { "replace.etcdVolumes": text });
  if (spec.restore) for (const name of etcdMembers) note(name, { "restore.id": spec.restore.id });

  return {
    routes: {},
    controlPlanes: controlPlanes.flatMap((pool) => nodeNames(spec.name, pool)),
    etcdMembers,
    replacements,
    recovery: recovery ? "replace.recovery" : undefined,
    recoveryAdvice: "set replace.recovery for one deploy",
  };
}
