import { Annotations, type TerraformResource, Token } from "cdktf";
import { Construct } from "constructs";
import type { Replacements } from "../../lib/model/drain-request";
import { kubeletMaySet } from "../../lib/model/labels-and-taints";
import { HA_REPLICAS } from "../../lib/model/managed-nodes";
import { etcdMembersOf } from "../../lib/model/node";
import type { NodeGroup } from "../../lib/model/node-group";
import { PORTS } from "../../lib/model/ports";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import type { RestoreSpec } from "../../lib/props/backup-schema";
import type { AccessOptions, KubernetesClusterProps } from "../../lib/props/cluster-options";
import { checkKubernetesProps, type KubernetesSpec, nodeGroups } from "../../lib/props/kubernetes-schema";
import { throwIfAny } from "../../lib/props/problems";
import { clusterWarnings, fileWarnings } from "../../lib/props/warnings";
import { hasToken } from "../../lib/util/tokens";
import type { ClusterHealthGate, GateOptions } from "../gate/cluster-health-gate";
import type { GatedAccess } from "../gate/connection";
import { expr } from "../terraform/expression";
import { userPath } from "../terraform/paths";
import { warnIf } from "../terraform/plan-warning";
import { ClusterCore } from "./cluster-core";
import { ClusterState } from "./cluster-state";
import type { DrainFacts } from "./drains";
import { NodeLifecycle } from "./node-lifecycle";
import { guardQuorum } from "./quorum-guard";
import { Restore } from "./restore";

export interface AttachOptions {
  /** Each node's server id, by node name. When an id changes, the node is drained first. @default the nodes' addresses */
  readonly serverIds?: Readonly<Record<string, string>>;
  /** The resources that the API needs in order to answer, such as its load balancer. @default nothing */
  readonly dependsOn?: readonly TerraformResource[];
  /**
   * Accepts an outage: nodes may go undrained when the API does not answer, or together against a PodDisruptionBudget,
   * and several etcd members may get a new server id at once.
   * @default false
   */
  readonly recovery?: boolean;
}

const HINT = 'Each node reports its progress on its console, in lines that start with "kube-cluster:".';

/**
 * A cluster on any machines that boot from Ignition. It builds their payloads, and you create the machines. `name` and the
 * nodes that run etcd cannot change later. `health`, `timeouts` and `maxUnavailable` take effect with `attach()`.
 */
export class KubernetesCluster extends Construct {
  readonly endpoint: string;
  /** The admin's kubeconfig. It is sensitive, and it waits for no gate. */
  readonly adminKubeconfig: string;
  private readonly spec: KubernetesSpec;
  private readonly core: ClusterCore;
  private readonly groups: readonly NodeGroup[];
  private readonly payloads: ReadonlyMap<string, string>;
  private readonly restore?: Restore;
  private lifecycle?: NodeLifecycle;

  constructor(scope: Construct, id: string, props: KubernetesClusterProps) {
    super(scope, id);
    const spec = (this.spec = checkKubernetesProps(this.node.path, props));
    const { endpoint, internalEndpoint = endpoint, nodes } = spec;
    const members = etcdMembersOf(nodes).map(({ name, address }) => ({ name, address }));
    const controlPlanes = nodes.filter(({ role }) => role === "control-plane");
    // These are fixed, because this class can neither replace the machines nor remove a member from etcd.
    const etcd = members.map(({ name, address }) => `${name} at ${address}`).sort();
    const fixed = { name: spec.name, "nodes that run etcd": etcd.join(", ") };
    const state = new ClusterState(this, "state", { spec, fixed });
    state.pending.track(machineProps(spec));
    this.core = new ClusterCore(this, "core", {
      spec,
      state,
      highAvailability: Math.min(controlPlanes.length, members.length) >= HA_REPLICAS,
      endpoint,
      host: endpoint,
      etcdMembers: members,
      facts: {
        internalEndpoint,
        // Workers are left out, because each new worker would otherwise change the config of every node.
        nodeRanges: nodes.filter(({ role }) => role !== "worker").map(({ address }) => address),
        networkMtu: spec.network.mtu,
        apiAddresses: controlPlanes.map(({ address }) => address),
      },
    });
    this.endpoint = endpoint;
    this.adminKubeconfig = this.core.admin.lasting.kubeconfig;
    this.groups = nodeGroups(spec);
    this.restore = spec.restore && this.addRestore(spec.restore);
    this.payloads = this.core.payloads(this, this.groups, this.restore?.request);

    const warnings = [
      ...clusterWarnings(spec, false),
      ...nodes.flatMap((node, index) => [...fileWarnings(node, `nodes[${index}].`)]),
    ];
    if (members.length % 2 === 0)
      warnings.push(`nodes: ${members.length} etcd members survive no more failures than one fewer`);
    for (const warning of warnings) Annotations.of(this).addWarning(warning);
    this.node.addValidation({ validate: () => this.warnOfUnsetLabels() });
  }

  /** A node's Ignition config as JSON text. It is sensitive. It differs in each plan, so let the server ignore changes to it. */
  ignition(nodeName: string): string {
    const payload = this.payloads.get(nodeName);
    if (payload === undefined) throw new Error(`${this.node.path}.ignition(): ${this.noSuchNode(nodeName)}`);
    return payload;
  }

  /**
   * Lets the library manage the running machines. It adds the gate, which also sets labels and updates nodes. It drains
   * each node before its server is deleted, and refuses a plan that would cost etcd its quorum.
   */
  attach({ serverIds = {}, dependsOn = [], recovery = false }: AttachOptions = {}): ClusterHealthGate {
    if (this.lifecycle)
      throw new Error(`${this.node.path}.attach(): it was called before; use the gate that it returned`);
    const unknownNodes = Object.keys(serverIds).filter((name) => !this.payloads.has(name));
    const problems = unknownNodes.map((name) => ({ prop: "serverIds", message: this.noSuchNode(name) }));
    if (typeof recovery !== "boolean")
      problems.push({ prop: "recovery", message: "is not a plain boolean; give true or false" });
    throwIfAny(`${this.node.path}.attach()`, problems);
    this.lifecycle = new NodeLifecycle(this, CONSTRUCT_IDS.nodeLifecycle, {
      core: this.core,
      hint: HINT,
      owner: {},
      drainFacts: () => this.drainFacts(serverIds, recovery),
    });
    this.lifecycle.addDependencies(dependsOn);
    for (const group of this.groups) {
      const servers = group.members.map(({ name, address }) => ({ name, id: serverIds[name] ?? address }));
      this.lifecycle.addNodes(group, servers);
    }
    if (!recovery) this.guardQuorum(this.lifecycle);
    return this.lifecycle.gate;
  }

  /** A gated connection and kubeconfig with less than admin rights. It needs `attach()`. */
  access(options: AccessOptions): GatedAccess {
    return this.attached("access").access(options);
  }

  /** A second gate, which opens after the first and expects a working CNI. It needs `attach()`. */
  addGate(scope: Construct, id: string, options: GateOptions = {}): ClusterHealthGate {
    return this.attached("addGate").addGate(scope, id, options);
  }

  /** The machines are the user's, so the library can only put the request into their payloads and say so. */
  private addRestore(restore: RestoreSpec): Restore {
    const { state, etcdMembers: members } = this.core.props;
    const disks = Object.fromEntries(members.map(({ name }) => [name, name]));
    const last = new Restore(this, "restore", { restore, generation: state.generation, disks });
    state.pending.report(last.pending);
    const warning =
      `restore: for 24 hours, the payloads of ${Object.keys(disks).join(", ")} put the snapshot in place of etcd's data. ` +
      "Nothing is restored until you reinstall all of these machines from them, at once. Remove restore afterwards.";
    warnIf(last, "reinstall", expr`${last.isActive}`, warning);
    return last;
  }

  private guardQuorum(lifecycle: NodeLifecycle): void {
    const members = this.core.props.etcdMembers.map(({ name }) => name);
    if (members.length < 2) return;
    // A restore needs all members to be replaced at once.
    const isGuarded = expr`!${this.restore?.isActive ?? false}`;
    guardQuorum(lifecycle.gate.barrier.opened, {
      core: this.core,
      members,
      replaced: expr`[for name in ${members} : name if ${isGuarded} && contains(${lifecycle.nodesWithNewServer}, name)]`,
      cause: "serverIds replaces",
      recovery: "pass recovery: true to attach()",
    });
  }

  private drainFacts(serverIds: Readonly<Record<string, string>>, recovery: boolean): DrainFacts {
    const { endpoint, internalEndpoint, kubeconfigPath, nodes } = this.spec;
    const controlPlanes = nodes.filter(({ role }) => role === "control-plane");
    const literal = (text: string | undefined): string[] => (text === undefined || hasToken(text) ? [] : [text]);
    const direct = controlPlanes.map(({ address }) => `https://${address}:${PORTS.api}`);
    // A drain's triggers keep the endpoint from when the drain was created. A later one can reach it only as a literal.
    const routes: DrainFacts["routes"] = hasToken(endpoint)
      ? {
          mayBeOld: true,
          otherEndpoints: [internalEndpoint, ...direct].flatMap(literal),
          kubeconfigPath: literal(kubeconfigPath).map(userPath)[0],
        }
      : { endpoint };
    const members = etcdMembersOf(nodes).map(({ name }) => name);
    const replacements = nodes.map(({ name, address }): [string, Replacements] => {
      const [id] = literal(serverIds[name] ?? address);
      const restoreId = members.includes(name) ? this.spec.restore?.id : undefined;
      return [name, { ...(id && { serverIds: id }), ...(restoreId && { "restore.id": restoreId }) }];
    });
    return {
      routes,
      controlPlanes: controlPlanes.map(({ name }) => name),
      etcdMembers: members,
      replacements: new Map(replacements),
      recovery: recovery ? "attach({ recovery })" : undefined,
      recoveryAdvice: "pass recovery: true to attach() for one deploy",
    };
  }

  private attached(method: string): NodeLifecycle {
    if (!this.lifecycle)
      throw new Error(`${this.node.path}.${method}(): the cluster has no gate yet; call attach() first`);
    return this.lifecycle;
  }

  private noSuchNode(name: string): string {
    const shown = Token.isUnresolved(name) ? "a Terraform value" : `"${name}"`;
    return `${shown} is not a node; use one of ${[...this.payloads.keys()].slice(0, 10).join(", ")}`;
  }

  private warnOfUnsetLabels(): string[] {
    const keys = this.spec.nodes.flatMap(({ labels }) => Object.keys(labels)).filter((key) => !kubeletMaySet(key));
    if (!this.lifecycle && keys.length > 0) {
      Annotations.of(this).addWarning(`labels: a kubelet may not set ${[...new Set(keys)].join(", ")}; call attach()`);
    }
    return [];
  }
}

/** The props of this class alone that only the gate brings to running nodes. */
function machineProps({ endpoint, internalEndpoint, network, nodes }: KubernetesSpec): Record<string, unknown> {
  return {
    endpoint,
    internalEndpoint,
    "network.mtu": network.mtu,
    // A hash takes an empty list for none, but `taints: []` is a setting.
    ...Object.fromEntries(nodes.map((node) => [`nodes[${node.name}]`, { ...node, hasTaints: node.taints && true }])),
  };
}
