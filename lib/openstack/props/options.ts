// The props of a cluster on OpenStack.
import type { IngressOptions, StorageClassOptions } from "../../props/addon-options";
import type { ApplicationCredential, RestoreOptions } from "../../props/backup-options";
import type { ClusterNetworkOptions, ClusterOptions, NodeOptions } from "../../props/cluster-options";

/** A network with a subnet that reaches the outside. An `OpenStackNetwork` is one. */
export interface IOpenStackNetwork {
  readonly networkId: string;
  readonly subnetId: string;
  /** The name or id of the network that floating IPs come from. @default none */
  readonly externalNetwork?: string;
}

export interface NetworkOptions extends ClusterNetworkOptions {
  /** A network to use in place of a new one. The cluster never changes, deletes or leaves it. @default a new one */
  readonly existing?: IOpenStackNetwork;
  /** The nodes' range. Cannot be changed later. @default "10.10.0.0/20" */
  readonly cidr?: string;
  /** A name or an id. Required unless `existing` is given. It cannot become another network later. */
  readonly externalNetwork?: string;
  /** `false` makes a private cluster. Cannot be changed later. @default true when there is an external network */
  readonly floatingIp?: boolean;
  /** `false` gives each node a config drive and a static address. Cannot be changed later. @default true */
  readonly dhcp?: boolean;
  /** Required for a new network without DHCP. @default the cloud's */
  readonly dnsServers?: readonly string[];
  /** Who may reach the API, besides the nodes. Include the machine that deploys. @default everybody */
  readonly apiAllowedCidrs?: readonly string[];
  /** Who may reach port 22 of the nodes, or of the bastion if there is one. @default nobody */
  readonly sshAllowedCidrs?: readonly string[];
}

/**
 * A name or an id; `{ id }` for an id that Terraform supplies; or `{ url }` to upload a qcow2 file, which is unpacked
 * if it ends in .gz, .bz2, .xz or .zst. Of several images with one name, the newest is taken.
 */
export type ImageSource = string | { readonly id: string } | { readonly url: string };

/** A change to any of these but `securityGroupIds` reaches new and replaced servers. Plans report the others. */
export interface ServerOptions {
  /** A name or an id. @default the cluster's */
  readonly flavor?: string;
  /** Flatcar or Fedora CoreOS, for amd64 or arm64. @default the cluster's */
  readonly image?: ImageSource;
  /** Compute zones, which servers take in turn. @default the cluster's, or else Nova's choice */
  readonly zones?: readonly string[];
  /** Boots from a Cinder volume of 13 GiB or more, which goes with its server. @default the flavor's disk */
  readonly bootVolume?: { readonly sizeGiB: number; readonly type?: string };
  /** More security groups for the ports. @default none */
  readonly securityGroupIds?: readonly string[];
  /** `hard` needs a host for each server. @default "hard" for the control plane and etcd with HA, else "none" */
  readonly antiAffinity?: "hard" | "soft" | "none";
}

export interface NodePoolOptions extends ServerOptions, NodeOptions {
  /** Nodes are named `<cluster>-<pool>-<ordinal>`, counting from 1. */
  readonly name: string;
  readonly count: number;
  /** Ordinals to leave out. To remove one node, add its ordinal and lower `count`. @default none */
  readonly without?: readonly number[];
}

export interface ControlPlaneOptions extends ServerOptions, NodeOptions {}

export interface EtcdOptions extends ServerOptions, NodeOptions {
  /** Runs etcd on servers of its own, which the server and node options then describe. Cannot be changed later. @default false */
  readonly dedicated?: boolean;
  /**
   * Each member's. A larger size takes effect at the next boot, and a smaller one is refused. Another type applies to
   * new volumes, and plans report the others.
   * @default 10 GiB of the cloud's default type
   */
  readonly volume?: { readonly sizeGiB?: number; readonly type?: string };
}

export interface ListenerOptions {
  readonly port: number;
  /** @default the protocol and the port */
  readonly name?: string;
  /** The port on the nodes. @default `port` */
  readonly targetPort?: number;
  /** The pool whose nodes serve it. @default every worker */
  readonly pool?: string;
  /** @default "TCP" */
  readonly protocol?: "TCP" | "UDP";
  /** @default everybody */
  readonly allowedCidrs?: readonly string[];
}

export interface LoadBalancerOptions {
  /**
   * Octavia's provider, such as `"amphora"` or `"ovn"`; or `"none"` for a single control plane on a cloud without
   * Octavia. Cannot be changed later.
   * @default the cloud's, which is taken to behave like amphora
   */
  readonly provider?: string;
  /** An Octavia flavor. Plans report a change as pending, until you replace the load balancer. @default the cloud's */
  readonly flavorId?: string;
  /** Listeners besides the API's. @default none */
  readonly listeners?: readonly ListenerOptions[];
}

export interface CloudProviderOptions {
  /** @default a new one */
  readonly credential?: ApplicationCredential;
  /** The roles of the new credential. Plans report a change as pending, until you replace it. @default all that the deploying user has in the project */
  readonly roles?: readonly string[];
  /** Keystone's URL as nodes reach it. @default its public endpoint in the catalog */
  readonly authUrl?: string;
  /** The authority of the cloud's APIs, as PEM. @default the public authorities */
  readonly caCertificate?: string;
  /** Whether to install Cinder's CSI driver. @default true */
  readonly csi?: boolean;
}

export interface OpenStackStorageClassOptions extends Omit<StorageClassOptions, "provisioner"> {
  /** @default "cinder.csi.openstack.org" */
  readonly provisioner?: string;
  /** @default Cinder's default type */
  readonly volumeType?: string;
  /**
   * A zone of Cinder, whose names may differ from Nova's.
   * @default Cinder's default zone
   */
  readonly availabilityZone?: string;
}

export interface DnsOptions {
  /** The name of a Designate zone in the project. */
  readonly zone: string;
  /** A name in that zone, whole or relative to it. @default "api.<cluster name>" */
  readonly name?: string;
  /** @default 300 */
  readonly ttlSeconds?: number;
}

/** Kubernetes quantities. A field that is left out keeps its stored value; without `resources` there are no caps. */
export interface ResourceLimits {
  readonly cpu?: string | number;
  readonly memory?: string;
  readonly storage?: string;
}

/** From a node's name to any text. A new text replaces once; removing an entry does nothing. */
export interface ReplaceOptions {
  /** Replaces the server of a node or the bastion. Its address and etcd's volume stay. @default none */
  readonly servers?: Readonly<Record<string, string | number>>;
  /** Replaces etcd's volume with a blank one, and the server with it. @default none */
  readonly etcdVolumes?: Readonly<Record<string, string | number>>;
  /** Allows replacing several control planes or etcd members at once. @default false */
  readonly recovery?: boolean;
}

export interface OpenStackClusterOptions extends Omit<ClusterOptions, "storageClasses"> {
  /** Flatcar or Fedora CoreOS. A change reaches new and replaced servers, and plans report the others. */
  readonly image: ImageSource;
  /** A name or an id. A change reaches new and replaced servers, and plans report the others. */
  readonly flavor: string;
  readonly network: NetworkOptions;
  /** Three control planes and three etcd members, not one. Changing it replaces the cluster. @default false */
  readonly highAvailability?: boolean;
  /** @default none */
  readonly nodePools?: readonly NodePoolOptions[];
  /** @default the cluster's image, flavor and zones */
  readonly controlPlane?: ControlPlaneOptions;
  /** @default on the control planes, with a volume of 10 GiB each */
  readonly etcd?: EtcdOptions;
  /** Compute zones, which the servers of each pool take in turn. @default Nova's choice */
  readonly zones?: readonly string[];
  /** Makes etcd's volumes and those of claims in their server's zone, for clouds whose Cinder has Nova's zones. @default false */
  readonly zonalVolumes?: boolean;
  /** Gives payloads on a config drive, for clouds without a metadata service. @default true without DHCP */
  readonly configDrive?: boolean;
  /** @default one from Octavia, for the API */
  readonly loadBalancer?: LoadBalancerOptions;
  /** The cloud controller and Cinder's driver. Cannot be switched later. @default true */
  readonly cloudProvider?: boolean | CloudProviderOptions;
  /** @default one default class of Cinder volumes */
  readonly storageClasses?: readonly OpenStackStorageClassOptions[];
  /** An ingress controller behind listeners on 80 and 443. @default false */
  readonly ingress?: boolean | IngressOptions;
  /** A Designate record for the API. @default none */
  readonly dns?: DnsOptions;
  /** A jump host with a floating IP. It needs `sshKeys` and `network.sshAllowedCidrs`. @default false */
  readonly bastion?: boolean | { readonly flavor?: string; readonly image?: ImageSource };
  /** Caps on what the props may ask for in servers and volumes. @default none */
  readonly resources?: ResourceLimits;
  /** @default nothing */
  readonly replace?: ReplaceOptions;
  /** Brings etcd back from a snapshot, once for each `id`. @default nothing */
  readonly restore?: RestoreOptions;
  /** @deprecated It has no effect, and `"dedicated"` is refused. */
  readonly type?: "shared" | "dedicated";
}
