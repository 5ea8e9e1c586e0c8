import { Construct } from "constructs";
import type { CloudLogin } from "../../lib/model/cloud";
import type { EtcdDisk } from "../../lib/model/node";
import { ANY_ADDRESS, type NodeGroup } from "../../lib/model/node-group";
import type { KubeAuth, Queries } from "../../lib/model/steps";
import { document, named, tokenAs } from "../terraform/document";
import { expr, lazily } from "../terraform/expression";
import { sentenceAbout } from "../terraform/pending";
import { warnIf, warnInPlan } from "../terraform/plan-warning";
import { registerPlumbing } from "../terraform/plumbing";
import { ExternalStep } from "../terraform/steps";
import type { ClusterCore } from "./cluster-core";

/** The strings are expressions that are known at plan time. The functions are called at synth. */
export interface PreviewProps {
  readonly core: ClusterCore;
  readonly auth: KubeAuth;
  readonly ownsCluster: boolean;
  readonly cloud: () => CloudLogin | undefined;
  readonly groups: readonly NodeGroup[];
  readonly scaledGroups: readonly NodeGroup[];
  /** Whether this plan changes an existing cluster. If not, the cluster is not queried. */
  readonly isWanted: string;
  /** The nodes whose drain this plan creates. Their servers may be unknown. */
  readonly newDrains: string;
  /** Whether a new drain means a new server. */
  readonly drainsFollowServers: string | boolean;
  /** The nodes whose replacement the props ask for in this plan. */
  readonly requested: () => string;
  readonly boots: () => Pick<Planned, "rebuilt" | "resized" | "rebootRequestedAt">;
}

const GROWTH =
  "This deploy adds control planes. Once they have joined, the earlier ones restart etcd and the API server, one at a " +
  "time. This plan cannot tell which nodes its other changes restart or drain; deploy those separately to see that.";

/** Makes a plan show which nodes the deploy will restart, drain or remove. It adds no resource. */
export class Preview extends Construct {
  private isGrowing?: string;

  constructor(scope: Construct, id: string, props: PreviewProps) {
    super(scope, id);
    registerPlumbing(this);
    const newDrains = named(this, "new-drains", props.newDrains);
    const planned = (): string => document(requestOf(props, newDrains));
    // The local keeps the data source from being deferred (see `named`).
    const isWanted = (): string => (this.isGrowing ? expr`${props.isWanted} && !${this.isGrowing}` : props.isWanted);
    const request = named(this, "request", () => expr`[null, ${planned()}][${isWanted()} ? 1 : 0]`);
    const query = new ExternalStep(this, "query", "preview", () => ({ planned: tokenAs<Planned>(request) }));
    warnInPlan(this, "warning", named(this, "text", query.answer("text")));
  }

  /** The addresses of new control planes are unknown in a plan, so the query would run only after they have joined. */
  announceGrowth(isGrowing: string, outdatedServers: () => string): void {
    this.isGrowing = isGrowing;
    const rolled = (): string =>
      sentenceAbout(
        outdatedServers(),
        (names) => ` Drained, and then resized or rebuilt, which erases the root disk: ${names}.`,
      );
    warnIf(this, "growth", isGrowing, GROWTH + lazily(rolled));
  }
}

type Planned = NonNullable<Queries["preview"]["planned"]>;

/** Omits the values that are unknown until a server is created. A single unknown value would hide the whole preview. */
function knownPartOf({ common, members }: NodeGroup, newDrains: string): NodeGroup {
  if (common.role === "worker") return { common, members: members.map(({ name }) => ({ name, address: ANY_ADDRESS })) };
  const diskOf = (name: string, disk: EtcdDisk): EtcdDisk =>
    tokenAs<EtcdDisk>(expr`[${disk}, null][contains(${newDrains}, ${name}) ? 1 : 0]`);
  return {
    common,
    members: members.map((member) => ({
      ...member,
      etcdDisk: member.etcdDisk && diskOf(member.name, member.etcdDisk),
    })),
  };
}

function requestOf(props: PreviewProps, newDrains: string): Planned {
  const { core, auth, ownsCluster, cloud, groups, scaledGroups, drainsFollowServers, requested } = props;
  const { spec } = core.props;
  return {
    login: auth,
    clusterName: spec.name,
    cloud: cloud(),
    model: core.modelFor(groups),
    groups: groups.map((group) => knownPartOf(group, newDrains)),
    scaledGroups: scaledGroups.length > 0 ? scaledGroups.map((group) => knownPartOf(group, newDrains)) : undefined,
    maxUnavailable: spec.maxUnavailable,
    ownsCluster,
    ...props.boots(),
    updatesNodes: spec.health.enabled,
    requested: tokenAs<string[]>(requested()),
    newDrains: tokenAs<string[]>(newDrains),
    drainsFollowServers: tokenAs<boolean>(expr`${drainsFollowServers}`),
  };
}
