// Reads from the cluster which volumes and floating IPs must survive a destroy.
import type { ApiClient, KubeObject } from "../../kube";
import { retrying } from "../../kube/retry";

const CINDER_DRIVER = "cinder.csi.openstack.org";
const KEEP_ADDRESS = "loadbalancer.openstack.org/keep-floatingip";

/** Only a running cluster can supply this. */
export interface RetentionPolicy {
  /** The reclaim policy of each PersistentVolume, by Cinder volume id. */
  readonly reclaimPolicies: ReadonlyMap<string, string>;
  /** The floating IPs that a Service requested by address, or asked to keep. */
  readonly keptAddresses: ReadonlySet<string>;
}

interface Service extends KubeObject {
  readonly spec: { readonly loadBalancerIP?: string };
  readonly status?: { readonly loadBalancer?: { readonly ingress?: readonly { ip?: string; hostname?: string }[] } };
}

interface PersistentVolume {
  readonly spec: {
    readonly persistentVolumeReclaimPolicy: string;
    readonly csi?: { readonly driver: string; readonly volumeHandle: string };
    readonly cinder?: { readonly volumeID: string };
  };
}

function keptAddresses({ metadata: { annotations = {} }, spec, status }: Service): (string | undefined)[] {
  if (annotations[KEEP_ADDRESS] !== "true") return [spec.loadBalancerIP];
  // With the PROXY protocol, the status contains a host name instead of the address.
  const noted = annotations["loadbalancer.openstack.org/load-balancer-address"];
  return [spec.loadBalancerIP, noted, ...(status?.loadBalancer?.ingress ?? []).map(({ ip }) => ip)];
}

export async function readRetentionPolicy(client: ApiClient, deadline: number): Promise<RetentionPolicy> {
  const [services, volumes] = await Promise.all([
    retrying(deadline, () => client.list<Service>("/api/v1/services")),
    retrying(deadline, () => client.list<PersistentVolume>("/api/v1/persistentvolumes")),
  ]);
  const reclaimPolicies = new Map<string, string>();
  for (const { spec } of volumes) {
    const id = spec.csi?.driver === CINDER_DRIVER ? spec.csi.volumeHandle : spec.cinder?.volumeID;
    // If two PersistentVolumes refer to one volume, Retain takes precedence.
    if (id && reclaimPolicies.get(id) !== "Retain") reclaimPolicies.set(id, spec.persistentVolumeReclaimPolicy);
  }
  const addresses = services.flatMap(keptAddresses).filter((address) => address !== undefined);
  return { reclaimPolicies, keptAddresses: new Set(addresses) };
}
