// Reads from the cluster which volumes and floating IPs must survive a destroy.
import type { PersistentVolume, Service } from "kubernetes-types/core/v1";
import { CINDER_PROVISIONER } from "../../addons/storage";
import { type ApiClient, retrying } from "../../kube";

const KEEP_ADDRESS = "loadbalancer.openstack.org/keep-floatingip";

/** Only a running cluster can supply this. */
export interface RetentionPolicy {
  /** The reclaim policy of each PersistentVolume, by Cinder volume id. */
  readonly reclaimPolicies: ReadonlyMap<string, string>;
  /** The floating IPs that a Service requested by address, or asked to keep. */
  readonly keptAddresses: ReadonlySet<string>;
}

function keptAddresses({ metadata, spec, status }: Service): (string | undefined)[] {
  if (metadata?.annotations?.[KEEP_ADDRESS] !== "true") return [spec?.loadBalancerIP];
  // With the PROXY protocol, the status contains a host name instead of the address.
  const noted = metadata.annotations["loadbalancer.openstack.org/load-balancer-address"];
  return [spec?.loadBalancerIP, noted, ...(status?.loadBalancer?.ingress ?? []).map(({ ip }) => ip)];
}

export async function readRetentionPolicy(client: ApiClient, deadline: number): Promise<RetentionPolicy> {
  const [services, volumes] = await Promise.all([
    retrying(deadline, () => client.list<Service>("/api/v1/services")),
    retrying(deadline, () => client.list<PersistentVolume>("/api/v1/persistentvolumes")),
  ]);
  const reclaimPolicies = new Map<string, string>();
  for (const { spec = {} } of volumes) {
    const id = spec.csi?.driver === CINDER_PROVISIONER ? spec.csi.volumeHandle : spec.cinder?.volumeID;
    const policy = spec.persistentVolumeReclaimPolicy;
    // If two PersistentVolumes refer to one volume, Retain takes precedence.
    if (id && policy && reclaimPolicies.get(id) !== "Retain") reclaimPolicies.set(id, policy);
  }
  const addresses = services.flatMap(keptAddresses).filter((address) => address !== undefined);
  return { reclaimPolicies, keptAddresses: new Set(addresses) };
}
