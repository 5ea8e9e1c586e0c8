// Reads which cluster owns a resource. An owner is `<name>-<cluster id>`, and is always compared as a whole.
import type { Resource } from "../api";

export const NAME_KEY = "kube-cluster";
export const ID_KEY = "kube-cluster-id";
/**
 * The metadata key, or the key of a `key=value` tag, under which the teardown notes a reclaim policy. The clean-up
 * reads the note when the cluster is no longer there to ask.
 */
export const POLICY_KEY = "kube-cluster-reclaim-policy";
/** Noted instead of a policy for a volume that no PersistentVolume refers to. */
export const UNCLAIMED = "Unclaimed";
/** Marks a trial server, in a tag with the cluster's id and in its metadata with the owner. It is a stored format. */
export const TRIAL_KEY = "kube-cluster-resize-trial";
/** Marks the server of a scaled node, in a tag with the cluster's id. It is a stored format. */
export const SCALED_KEY = "kube-cluster-scaled";

const CSI_KEY = "cinder.csi.openstack.org/cluster";
const SERVICE_PREFIX = "kube_service_";

/** Reads the owner from a load balancer's name or tag. Cluster names and namespaces cannot contain an underscore. */
export function serviceOwner(text: string | null | undefined): string | undefined {
  return /^kube_service_([^_]+)_[^_]+_[^_]+$/.exec(text ?? "")?.[1];
}

/** Returns the tags of all Services, including those of a cluster whose name this library would not allow. */
export function serviceTags({ tags = [] }: Resource): string[] {
  return tags.filter((tag) => tag.startsWith(SERVICE_PREFIX));
}

export function loadBalancerOwners(balancer: Resource): (string | undefined)[] {
  return [balancer.name, ...serviceTags(balancer)].map(serviceOwner);
}

export function floatingIpOwner({ description }: Resource): string | undefined {
  return /^Floating IP for Kubernetes external service \S+ from cluster (\S+)$/.exec(description ?? "")?.[1];
}

/** Returns the cluster that created a load balancer or floating IP, even if we would not allow its name. */
export function creatorOf({ description }: Resource): string | undefined {
  return /Kubernetes external service \S+ from cluster (.+)$/.exec(description ?? "")?.[1];
}

export function securityGroupOwner({ name, description }: Resource): string | undefined {
  const pattern = /^Security Group for \S+ Service LoadBalancer in cluster (\S+)$/;
  return name?.startsWith("lb-sg-") ? pattern.exec(description ?? "")?.[1] : undefined;
}

export function volumeOwner({ metadata }: Resource): string | undefined {
  return metadata?.[CSI_KEY];
}

export function trialOwner({ metadata }: Resource): string | undefined {
  return metadata?.[TRIAL_KEY];
}

function valueOf({ tags = [], metadata = {} }: Resource, key: string): string | undefined {
  return tags.find((tag) => tag.startsWith(`${key}=`))?.slice(key.length + 1) ?? metadata[key];
}

export function isScaledServer(server: Resource): boolean {
  return valueOf(server, SCALED_KEY) !== undefined;
}

export function notedPolicy(resource: Resource): string | undefined {
  // If there are two notes, Retain takes precedence.
  return resource.tags?.includes(`${POLICY_KEY}=Retain`) ? "Retain" : valueOf(resource, POLICY_KEY);
}

export function terraformOwner(resource: Resource): string | undefined {
  const [name, id] = [valueOf(resource, NAME_KEY), valueOf(resource, ID_KEY)];
  return name && id ? `${name}-${id}` : undefined;
}

export function scaledOwner(server: Resource): string | undefined {
  return isScaledServer(server) ? terraformOwner(server) : undefined;
}

export function parseOwner(owner: string | undefined): { readonly name: string; readonly id: string } | undefined {
  const [, name, id] = /^(.+)-([0-9a-f]{12})$/.exec(owner ?? "") ?? [];
  return name && id ? { name, id } : undefined;
}
