import type { ClusterPool } from "../openstack/cluster-pool";
import { refuseShrinking } from "../openstack/shrink-guard";
import { expr } from "../terraform/expression";
import { ExternalStep } from "../terraform/steps";
import { refuseUnless, TerraformData } from "../terraform/terraform-data";
import type { ClusterCore } from "./cluster-core";

const WAY_OUT = "or set replace.recovery if the cluster is down already.";

/** Refuses a plan whose replacements would leave fewer than two of three members. */
export function guardQuorum(core: ClusterCore, pools: readonly ClusterPool[], isRecovery: boolean): void {
  const { state, highAvailability } = core.props;
  const requested = pools.flatMap(({ servers }) => [...servers.replacing]);
  // Always there, so that taking a request out again leaves the plan empty.
  const guard = new TerraformData(state, "replacement-guard");
  // It serves this check too, which spares the plan a resource.
  for (const { servers, demand } of pools) {
    const volumes = servers.nodes.flatMap(({ volume }) => volume ?? []);
    if (demand.dataVolumeGiB) refuseShrinking(guard, volumes, demand.dataVolumeGiB);
  }
  if (requested.length === 0 || isRecovery) return;
  const due = expr`compact(${requested.map(([name, requests]) => expr`anytrue(${requests}) ? ${name} : ""`)})`;
  const listed = (names: string): string => expr`join(" and ", ${names})`;

  // Terraform replaces servers side by side.
  refuseUnless(
    guard,
    expr`${state.generation.isNew} || length(${due}) < 2`,
    `replace names ${listed(due)} at once, which would take the cluster down. Replace one in each deploy, ${WAY_OUT}`,
  );
  if (!highAvailability) return;

  // The gate's own status is read only after the servers have been replaced.
  const before = new ExternalStep(guard, "before", "status", () => ({
    login: core.admin.fresh.login,
    expectation: {},
  }));
  const names = pools.flatMap(({ servers }) => servers.nodes.map(({ name }) => name));
  const stateOfNode = expr`try(jsondecode(${before.answer("status")}).nodes[name].state, "missing")`;
  const isDown = expr`contains(["missing", "unresponsive", "stale"], ${stateOfNode})`;
  const othersDown = expr`[for name in ${names} : name if !contains(${due}, name) && ${isDown}]`;
  refuseUnless(
    guard,
    expr`${state.generation.isNew} || length(${due}) != 1 || length(${othersDown}) == 0`,
    `replace names ${listed(due)} while ${listed(othersDown)} is down, which would cost the quorum. ` +
      `Bring that back first, ${WAY_OUT}`,
  );
}
