// Whose a resource is. A mark is `<name>-<cluster id>`, and is only ever compared whole.
import type { Resource } from "../api";

export const NAME_KEY = "kube-cluster";
export const ID_KEY = "kube-cluster-id";
/** Where teardown notes a reclaim policy, for when the cluster can no longer tell it: in metadata, or in a tag `key=value`. */
export const POLICY_KEY = "kube-cluster-reclaim-policy";
/** Noted in place of a policy for a volume that no PersistentVolume names. */
export const UNCLAIMED = "Unclaimed";

const CSI_KEY = "cinder.csi.openstack.org/cluster";
const SERVICE_PREFIX = "kube_service_";

/** For a load balancer's name or tag. Neither a cluster's name nor a namespace can hold an underscore. */
export function serviceOwner(text: string | null | undefined): string | undefined {
  return /^kube_service_([^_]+)_[^_]+_[^_]+$/.exec(text ?? "")?.[1];
}

/** Tags of Services, even those of a cluster whose name this library would not allow. */
export function serviceTags({ tags = [] }: Resource): string[] {
  return tags.filter((tag) => tag.startsWith(SERVICE_PREFIX));
}

export function floatingIpOwner({ description }: Resource): string | undefined {
  return /^Floating IP for Kubernetes external service \S+ from cluster (\S+)$/.exec(description ?? "")?.[1];
}

/** The cluster whose cloud controller made a load balancer or a floating IP, even one that this library would not name so. */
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

function valueOf({ tags = [], metadata = {} }: Resource, key: string): string | undefined {
  return tags.find((tag) => tag.startsWith(`${key}=`))?.slice(key.length + 1) ?? metadata[key];
}

export function notedPolicy(resource: Resource): string | undefined {
  // Of two notes, the one that keeps it wins.
  return resource.tags?.includes(`${POLICY_KEY}=Retain`) ? "Retain" : valueOf(resource, POLICY_KEY);
}

/** For what Terraform made. */
export function terraformOwner(resource: Resource): string | undefined {
  const [name, id] = [valueOf(resource, NAME_KEY), valueOf(resource, ID_KEY)];
  return name && id ? `${name}-${id}` : undefined;
}

export function parseOwner(mark: string | undefined): { readonly name: string; readonly id: string } | undefined {
  const [, name, id] = /^(.+)-([0-9a-f]{12})$/.exec(mark ?? "") ?? [];
  return name && id ? { name, id } : undefined;
}
