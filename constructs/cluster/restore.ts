import type { Construct } from "constructs";
import type { RestoreRequest } from "../../lib/node/backup";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { guardEtcdVolumes } from "../openstack/etcd-loss-guard";
import type { OpenStackNode } from "../openstack/node-pool";
import { tokenAs } from "../terraform/document";
import { expr, nonsensitive } from "../terraform/expression";
import { ignoreChanges, planTime, refuseUnless, replaceWith, TerraformData } from "../terraform/terraform-data";
import type { NodeLifecycle } from "./node-lifecycle";

/** Long enough to finish a deploy that failed half-way. After it, no new server is told of the restore. */
const ORDER_LIFETIME = "24h";

/** Replaces every member's server when `restore.id` is new, and gives the order for their payloads. */
export function requestRestore(
  scope: Construct,
  members: readonly OpenStackNode[],
  lifecycle: NodeLifecycle,
  spec: OpenStackSpec,
): RestoreRequest | undefined {
  const { restore } = spec;
  const volumes = Object.fromEntries(members.map(({ name, volume }) => [name, volume?.id]));
  // Not the URL: a signed one may be new in each deploy, and the hash says which snapshot it is.
  const which = [restore?.sha256, restore?.object, restore?.node, restore?.snapshot];
  const source = restore && nonsensitive(expr`sha256(jsonencode(${which}))`);
  // It always exists, since only a change of it replaces; and without a request it keeps the last one.
  const last = new TerraformData(scope, "restore", {
    value: { at: planTime(), volumes, source },
    frozen: true,
    key: restore?.id ?? "",
  });
  for (const { server } of members) replaceWith(server, last);
  guardEtcdVolumes(last, members, lifecycle.generation, spec);
  if (!restore) {
    ignoreChanges(last, "triggers_replace");
    return undefined;
  }
  refuseUnless(
    last,
    expr`!${lifecycle.generation.isNew}`,
    "restore is set, but this plan makes a new cluster. Remove restore and deploy; then add it again if you want it.",
  );
  const sentence = "restore: its source has changed, but restore.id has been carried out. To apply it, give a new id.";
  lifecycle.reportPending(expr`try(${last.value}.source, ${source}) == ${source} ? "" : ${sentence}`);
  const { id: _, ...order } = restore;
  const plannedAt = expr`${last.value}.at`;
  const isCurrent = expr`timecmp(plantimestamp(), timeadd(${plannedAt}, ${ORDER_LIFETIME})) < 0`;
  // A volume made later must join the restored cluster, not restore again.
  const nodes = expr`[for name, id in ${volumes} : name if ${isCurrent} && try(${last.value}.volumes[name], "") == id]`;
  return { ...order, plannedAt, nodes: tokenAs<string[]>(nodes) };
}
