import { hasProductionDefaults } from "../model/defaults";
import type { ControlPlaneSettings, SharedSettings } from "../model/settings";
import { LONGEST_VALIDITY_MS } from "../pki/renewal";
import { pick } from "../util/pick";
import type { ClusterSpec } from "./cluster-schema";
import { apiServerOf, COMPONENT_PROPS, NODE_PROPS } from "./node-props";

/** The settings that do not follow from the props. They come from the cloud or from the Terraform state. */
export interface ClusterFacts
  extends
    Pick<SharedSettings, "version" | "internalEndpoint" | "nodeRanges" | "validityMs" | "renewalPeriod" | "defaults">,
    Pick<ControlPlaneSettings, "endpoints">,
    Pick<
      ControlPlaneSettings["addons"],
      "cniVersion" | "networkMtu" | "cloud" | "ingressAddress" | "controlPlaneTaints" | "apiAddresses"
    > {
  readonly etcd: Omit<ControlPlaneSettings["etcd"], "extraArgs">;
}

export function nodeValidityOf({ certificates }: ClusterSpec, defaults: number | undefined): number {
  return (
    certificates.nodeValidity ?? (hasProductionDefaults({ defaults }) ? LONGEST_VALIDITY_MS : certificates.validity)
  );
}

export function sharedSettings(spec: ClusterSpec, facts: ClusterFacts): SharedSettings {
  return {
    ...pick(spec, ["name", "rotation", ...NODE_PROPS]),
    ...pick(facts, ["version", "internalEndpoint", "nodeRanges", "validityMs", "renewalPeriod", "defaults"]),
    osUpdates: typeof spec.osUpdates === "object" ? "window" : spec.osUpdates,
    podCidr: spec.network.podCidr,
    serviceCidr: spec.network.serviceCidr,
    externalCloud: facts.cloud !== undefined,
  };
}

export function controlPlaneSettings(spec: ClusterSpec, facts: ClusterFacts): ControlPlaneSettings {
  return {
    endpoints: facts.endpoints,
    apiServer: apiServerOf(spec),
    noAuditLog: spec.apiServer.auditLog === false ? facts.defaults : undefined,
    ...pick(spec, COMPONENT_PROPS),
    backup: spec.backup,
    etcd: { ...facts.etcd, extraArgs: spec.etcd.extraArgs },
    addons: {
      cni: spec.cni,
      ...pick(facts, ["cniVersion", "networkMtu"]),
      ...pick(spec, ["storageClasses", "manifests", "addons", "ingress"]),
      ...pick(facts, ["ingressAddress", "cloud", "controlPlaneTaints"]),
      ...(spec.cni.kubeProxy === false && pick(facts, ["apiAddresses"])),
    },
  };
}
