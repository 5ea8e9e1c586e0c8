import type { ControlPlaneSettings, SharedSettings } from "../model/settings";
import type { ClusterSpec } from "./cluster-schema";

/** The settings that do not follow from the props. They come from the cloud or from the Terraform state. */
export interface ClusterFacts
  extends
    Pick<SharedSettings, "version" | "internalEndpoint" | "nodeRanges" | "renewalPeriod">,
    Pick<ControlPlaneSettings, "endpoints" | "etcd">,
    Pick<
      ControlPlaneSettings["addons"],
      "cniVersion" | "networkMtu" | "cloud" | "ingressAddress" | "controlPlaneTaints"
    > {}

export function sharedSettings(spec: ClusterSpec, facts: ClusterFacts): SharedSettings {
  const { name, sshKeys, files, units, mirrors, proxy, ntpServers, trustedCas, kubelet } = spec;
  const { version, internalEndpoint, nodeRanges, renewalPeriod } = facts;
  return {
    name,
    sshKeys,
    files,
    units,
    mirrors,
    proxy,
    ntpServers,
    trustedCas,
    kubelet,
    version,
    internalEndpoint,
    nodeRanges,
    renewalPeriod,
    podCidr: spec.network.podCidr,
    serviceCidr: spec.network.serviceCidr,
    validityMs: spec.certificates.validity,
    externalCloud: facts.cloud !== undefined,
  };
}

export function controlPlaneSettings(spec: ClusterSpec, facts: ClusterFacts): ControlPlaneSettings {
  const { apiServer, cni, storageClasses, manifests, ingress } = spec;
  const { endpoints, etcd, cniVersion, networkMtu, cloud, ingressAddress, controlPlaneTaints } = facts;
  return {
    endpoints,
    apiServer,
    backup: spec.backup,
    etcd,
    addons: {
      cni,
      cniVersion,
      networkMtu,
      storageClasses,
      manifests,
      ingress,
      ingressAddress,
      cloud,
      controlPlaneTaints,
    },
  };
}
