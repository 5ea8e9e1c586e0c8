import { Construct } from "constructs";
import { addonWorkloads } from "../../lib/addons";
import { NEWEST_DEFAULTS } from "../../lib/model/defaults";
import type { DestroyContext } from "../../lib/model/destroy";
import type { Expectations } from "../../lib/model/health-request";
import type { Member, RestoreRequest } from "../../lib/model/node";
import type { NodeGroup } from "../../lib/model/node-group";
import type { ClusterModel, ControlPlaneSettings, FullControlPlane, SharedSettings } from "../../lib/model/settings";
import { ADMIN, type ClientIdentity } from "../../lib/pki/clients";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { type ClusterFacts, controlPlaneSettings, nodeValidityOf, sharedSettings } from "../../lib/props/to-settings";
import { named, namedDocument, tokenAs } from "../terraform/document";
import { expr } from "../terraform/expression";
import { ExternalStep } from "../terraform/steps";
import { storeAdminGroup } from "./admin-group";
import { ClientCredentials } from "./client-credentials";
import type { CloudController } from "./cloud";
import { type ClusterKeys, firstKeys } from "./cluster-keys";
import type { ClusterState } from "./cluster-state";
import { withEmptyValues } from "./empty-values";
import { addKubeconfigFile } from "./kubeconfig-file";
import { fillTemplates } from "./payloads";
import { KeyRotation } from "./rotation";

/** Each run of the CLI makes only this many payloads, because each server depends on the ports of its whole batch. */
const BATCH_SIZE = 50;

export interface ClusterCoreProps {
  readonly spec: ClusterSpec;
  readonly state: ClusterState;
  readonly highAvailability: boolean;
  /** What kubeconfigs say instead, so that they stay the same when the cluster grows. @default `highAvailability` */
  readonly createdWithHa?: boolean;
  /** The API's URL for people, as the kubeconfig gives it. */
  readonly endpoint: string;
  /** The API's URL for Terraform's providers and the gate. */
  readonly host: string;
  readonly etcdMembers: readonly Member[];
  readonly cloudController?: CloudController;
  readonly facts: Pick<
    ClusterFacts,
    "internalEndpoint" | "nodeRanges" | "networkMtu" | "ingressAddress" | "controlPlaneTaints" | "apiAddresses"
  >;
}

/** The cloud-independent part of a cluster: its client credentials and its nodes' Ignition payloads. */
export class ClusterCore extends Construct {
  readonly admin: ClientCredentials;
  /** The components that the gate can expect in this cluster. */
  readonly expects: Expectations;
  /** An expression for the group of the exported admin, or for null. */
  readonly adminGroup: string;
  readonly keys: ClusterKeys;
  /** Whether a gate manages the running nodes. It is final at synth. */
  hasGate = false;
  /** Whether a pool of any stack has a `maxCount`. It is final at synth. */
  hasScaledPools = false;
  private readonly shared: SharedSettings;
  private readonly controlPlane: FullControlPlane;

  constructor(
    scope: Construct,
    id: string,
    readonly props: ClusterCoreProps,
  ) {
    super(scope, id);
    const { spec, state, cloudController: cloud } = props;
    const { rotation, certificates } = spec;
    const hasGate = (): boolean => this.hasGate;
    const rotating = rotation && { rotation, state, authorities: certificates.authorities, host: props.host, hasGate };
    this.keys = rotating ? new KeyRotation(this, "rotation", rotating).keys : firstKeys(state);
    state.pending.report(state.pendingCas(this.keys.newestCertificate));

    // Only Terraform knows the edition, and with it the defaults that depend on it.
    const ofEdition = <Value>(build: (defaults: number) => Value): Value =>
      tokenAs<Value>(
        expr`${Array.from({ length: NEWEST_DEFAULTS }, (_, index) => build(index + 1))}[${state.defaults} - 1]`,
      );
    const nodeValidityMs = ofEdition((defaults) => nodeValidityOf(spec, defaults));
    // The local keeps the steps that read it from being deferred (see `named`).
    this.adminGroup = named(this, "group-of-admin", storeAdminGroup(this, state, certificates.adminId, hasGate));
    this.admin = new ClientCredentials(this, "admin", {
      cluster: props,
      ca: this.keys.ca,
      identity: ADMIN,
      validityMs: certificates.validity,
      lastingGroup: this.adminGroup,
      nodeValidityMs,
    });
    const facts: ClusterFacts = {
      ...props.facts,
      cloud: cloud && { name: cloud.name, config: cloud.config },
      version: state.kubernetesVersion,
      cniVersion: state.cniVersion,
      defaults: tokenAs<number>(expr`${state.defaults} > 1 ? ${state.defaults} : null`),
      validityMs: nodeValidityMs,
      renewalPeriod: tokenAs<number>(expr`tonumber(${this.admin.nodeRenewalPeriod})`),
      endpoints: [...new Set([props.endpoint, props.host])],
      etcd: { members: props.etcdMembers, token: `${state.clusterId}-${state.generation.value}` },
    };
    const kubelet = withEmptyValues(this, spec.kubelet, state.generation);
    this.shared = namedDocument(this, "shared", () => sharedSettings({ ...spec, kubelet }, facts));
    const settings: ControlPlaneSettings = controlPlaneSettings(spec, facts);
    this.controlPlane = namedDocument(this, "control-plane", () => ({
      ...settings,
      secrets: this.keys.controlPlane,
    }));

    const { cni } = addonWorkloads(spec);
    this.expects = {
      controlPlanePods: true,
      etcdPods: true,
      reachableKubelets: true,
      kubeProxy: spec.cni.kubeProxy ?? true,
      dns: true,
      cni: cni.length > 0 ? cni : undefined,
      addOns: ofEdition((defaults) => addonWorkloads({ ...spec, defaults }, cloud?.workloads).other),
      cloudProvider: cloud !== undefined,
    };

    if (spec.kubeconfigPath !== undefined) addKubeconfigFile(this, spec.kubeconfigPath, this.admin.lasting.kubeconfig);
  }

  credentials(scope: Construct, id: string, identity: ClientIdentity, validityMs: number): ClientCredentials {
    return new ClientCredentials(scope, id, { cluster: this.props, ca: this.keys.ca, identity, validityMs });
  }

  /** Returns the inputs of these nodes' configs, without the secrets that they do not need. */
  modelFor(groups: readonly NodeGroup[]): ClusterModel {
    const onlyWorkers = groups.every(({ common }) => common.role === "worker");
    return {
      shared: this.shared,
      secrets: this.keys.worker,
      controlPlane: onlyWorkers ? undefined : this.controlPlane,
    };
  }

  payloads(scope: Construct, groups: readonly NodeGroup[], restore?: RestoreRequest): Map<string, string> {
    const nodes = groups.flatMap((group) => group.members.map((member) => ({ group, member })));
    const payloads = new Map<string, string>();
    for (let start = 0; start < nodes.length; start += BATCH_SIZE) {
      const batch = nodes.slice(start, start + BATCH_SIZE);
      const batchGroups = [...new Set(batch.map(({ group }) => group))].map((group) => ({
        common: group.common,
        members: batch.filter((node) => node.group === group).map(({ member }) => member),
      }));
      const query = new ExternalStep(scope, `ignition-${start / BATCH_SIZE + 1}`, "ignition", () => ({
        model: this.modelFor(batchGroups),
        groups: batchGroups,
        restore,
        hasGate: this.props.spec.health.enabled ? undefined : false,
        adminGroup: batchGroups.some(({ common }) => common.role === "control-plane") ? this.adminGroup : undefined,
      }));
      const payloadOf = fillTemplates(query);
      for (const { member } of batch) payloads.set(member.name, payloadOf(member.name));
    }
    return payloads;
  }

  get destroyContext(): DestroyContext {
    const { spec, state, host } = this.props;
    return { clusterName: spec.name, clusterId: state.clusterId, endpoint: host, ...this.keys.ca };
  }
}
