import type { TerraformResource } from "cdktf";
import { DOWN_STATES } from "../../lib/health/node-state";
import type { KubeAuth } from "../../lib/model/steps";
import { document, named, tokenAs } from "../terraform/document";
import { expr } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import { ExternalStep } from "../terraform/steps";
import { ClusterCore } from "./cluster-core";

export interface QuorumGuardProps {
  readonly core: ClusterCore;
  readonly members: readonly string[];
  /** An expression for the names of the members that this plan replaces. It must be known at plan time. */
  readonly replaced: string;
  /** How the error begins, such as "replace names". The members' names follow. */
  readonly cause: string;
  /** How the user accepts an outage, such as "set replace.recovery". */
  readonly recovery: string;
}

/** Refuses a plan whose replacements would cost etcd its quorum. `resource` holds the conditions. */
export function guardQuorum(resource: TerraformResource, props: QuorumGuardProps): void {
  const { core, members, cause, recovery } = props;
  const { state, highAvailability, etcdMembers } = core.props;
  // A cluster of one or two members cannot spare any, but it must still be possible to replace one.
  const spare = Math.max(Math.floor((etcdMembers.length - 1) / 2), 1);
  const replaced = named(resource, "replaced", expr`${state.generation.isNew} ? [] : ${props.replaced}`);
  const listed = (names: string): string => expr`join(" and ", ${names})`;
  const wayOut = `or ${recovery} if the cluster is down already.`;

  // Terraform replaces servers in parallel.
  refuseUnless(
    resource,
    expr`length(${replaced}) <= ${spare}`,
    `${cause} ${listed(replaced)} at once, which would take the cluster down. Replace one in each deploy, ${wayOut}`,
  );
  if (!highAvailability) return;

  // The gate's own status is read only after the servers have been replaced. This one asks only if there are any.
  const login = document(core.admin.fresh.login);
  const auth = tokenAs<KubeAuth>(named(resource, "auth", expr`[null, ${login}][length(${replaced}) > 0 ? 1 : 0]`));
  const staying = expr`[for name in ${members} : name if !contains(${replaced}, name)]`;
  const request = { login: auth, expectation: {}, needed: tokenAs<string[]>(staying) };
  const before = new ExternalStep(resource, "before", "status", () => request);
  const stateOfNode = expr`try(jsondecode(${before.answer("status")}).nodes[name].state, "missing")`;
  const othersDown = expr`[for name in ${staying} : name if contains(${DOWN_STATES}, ${stateOfNode})]`;
  refuseUnless(
    resource,
    expr`!contains(range(1, ${spare + 1}), length(${replaced})) || length(${replaced}) + length(${othersDown}) <= ${spare}`,
    `${cause} ${listed(replaced)} while ${listed(othersDown)} is down, which would cost the quorum. ` +
      `Bring that back first, ${wayOut}`,
  );
}
