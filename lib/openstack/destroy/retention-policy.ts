// What teardown asks of the cluster.
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiClient, isApiError, type KubeObject } from "../../kube";
import { retrying, type StepOptions } from "../../kube/retry";

const CINDER_DRIVER = "cinder.csi.openstack.org";
const KEEP_ADDRESS = "loadbalancer.openstack.org/keep-floatingip";
/** A load balancer may lead the first try to a control plane that has just died. */
const PROBES = 3;
const PROBE_TIMEOUT_MS = 2500;
/** An API server that fails for this long has lost etcd, and is not just restarting. */
const FAILING_MS = 15_000;
const CLOSED = ["ECONNREFUSED", "ECONNRESET", "EPIPE"];

/** What only a living cluster can tell. */
export interface RetentionPolicy {
  /** By volume id. */
  readonly reclaimPolicies: ReadonlyMap<string, string>;
  /** Addresses that a Service asked for, or asked to keep. */
  readonly keptAddresses: ReadonlySet<string>;
}

/** `closed`: its address turns every connection away. `silent`: it may be slow, or hidden by a firewall. */
export type ApiState = "up" | "closed" | "silent";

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

export async function probeApi(client: ApiClient, { deadline, log }: StepOptions): Promise<ApiState> {
  const failingUntil = Math.min(deadline, Date.now() + FAILING_MS);
  let state: ApiState = "closed";
  for (let probe = 1; ; probe++) {
    try {
      // A read that needs etcd, since an API server without it still answers /version.
      await client.find("/api/v1/namespaces/kube-system", { timeoutMs: PROBE_TIMEOUT_MS, freshConnection: true });
      return "up";
    } catch (error) {
      if (!isApiError(error)) throw error;
      if (error.status === 429) return "up";
      if (!CLOSED.includes(error.code ?? "")) state = "silent";
      if (probe < PROBES || (error.status !== undefined && Date.now() < failingUntil)) {
        await sleep(300);
        continue;
      }
      log(`the cluster does not answer: ${error.message}`);
      return state;
    }
  }
}

function keptAddresses({ metadata: { annotations = {} }, spec, status }: Service): (string | undefined)[] {
  if (annotations[KEEP_ADDRESS] !== "true") return [spec.loadBalancerIP];
  // With the PROXY protocol, the status holds a host name instead of the address.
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
    // Of two PersistentVolumes for one volume, the one that keeps it wins.
    if (id && reclaimPolicies.get(id) !== "Retain") reclaimPolicies.set(id, spec.persistentVolumeReclaimPolicy);
  }
  const addresses = services.flatMap(keptAddresses).filter((address) => address !== undefined);
  return { reclaimPolicies, keptAddresses: new Set(addresses) };
}
