// The props of a cluster on OpenStack.
import type { IngressOptions, StorageClassOptions } from "../../props/addon-options";
import type { ApplicationCredential, RestoreOptions } from "../../props/backup-options";
import type { ClusterNetworkOptions, ClusterOptions, NodeOptions } from "../../props/cluster-options";
import type { ComponentOptions } from "../../props/component-options";
import type { AutoRepairOptions, AutoscalerOptions } from "../../props/controller-options";

/** A network and a subnet with a route to the outside. `OpenStackNetwork` implements this interface. */
export interface IOpenStackNetwork {
  readonly networkId: string;
  readonly subnetId: string;
  /** The name or id of the network that floating IPs come from. @default none */
  readonly externalNetwork?: string;
}

export interface NetworkOptions extends ClusterNetworkOptions {
  /**
   * An existing network to use. The cluster never changes or deletes it, and cannot move to another network later.
   * @default a new network
   */
  readonly existing?: IOpenStackNetwork;
  /** The range of node addresses. Cannot be changed later. @default "10.10.0.0/20" */
  readonly cidr?: string;
  /** The name or id of the external network. Required unless `existing` is set. Cannot become another network. */
  readonly externalNetwork?: string;
  /**
   * Whether the API gets a floating IP. `false` creates a private cluster. Cannot be changed later.
   * @default true when there is an external network
   */
  readonly floatingIp?: boolean;
  /** `false` gives each node a config drive and a static address. Cannot be changed later. @default true */
  readonly dhcp?: boolean;
  /**
   * Set it to `false` for an existing network that has port security turned off. The nodes then have no security
   * groups, so all of their ports are open to whatever reaches that network.
   * @default true
   */
  readonly portSecurity?: boolean;
  /** The DNS servers of a new network. Required if `dhcp` is false. @default the cloud's DNS servers */
  readonly dnsServers?: readonly string[];
  /** The CIDRs that may reach the API, besides the nodes. Include the machine that deploys. @default everybody */
  readonly apiAllowedCidrs?: readonly string[];
  /** The CIDRs that may reach port 22 of the nodes, or of the bastion if there is one. @default nobody */
  readonly sshAllowedCidrs?: readonly string[];
}

/**
 * The name or id of a Glance image. If several images have the name, the newest is used. Use `{ id }` for an id that is
 * a Terraform value. Use `{ url }` to upload a qcow2 file, which is unpacked if it ends in .gz, .bz2, .xz or .zst.
 */
export type ImageSource = string | { readonly id: string } | { readonly url: string };

/** The name or id of a flavor. Use `{ id }` for an id that only the apply knows. */
export type FlavorSource = string | { readonly id: string };

/** A volume of at least 13 GiB that a server boots from. It is deleted with its server. */
export interface BootVolumeOptions {
  readonly sizeGiB: number;
  /** @default Cinder's default type */
  readonly type?: string;
}

/**
 * The settings of a pool's servers. Except for `securityGroupIds` and `tags`, a change applies only to new and replaced
 * servers, and plans report the servers that still have the old setting. For `image` and `flavor`, see `serverUpdates`.
 */
export interface ServerOptions {
  /** The name or id of a flavor. @default the cluster's `flavor` */
  readonly flavor?: FlavorSource;
  /** A Flatcar or Fedora CoreOS image, for amd64 or arm64. @default the cluster's `image` */
  readonly image?: ImageSource;
  /** Availability zones of Nova, which the servers take in turn. @default the cluster's `zones`, or Nova chooses */
  readonly zones?: readonly string[];
  /** @default the cluster's `bootVolume`, or the flavor's disk */
  readonly bootVolume?: BootVolumeOptions;
  /** Tags for the servers, their ports and their etcd volumes, besides the cluster's. @default none */
  readonly tags?: readonly string[];
  /** Extra security groups for the servers' ports. @default none */
  readonly securityGroupIds?: readonly string[];
  /**
   * Spreads the servers over hosts. `"hard"` requires a separate host for each server.
   * @default "hard" for the control plane and etcd with three or more members, otherwise "none"
   */
  readonly antiAffinity?: "hard" | "soft" | "none";
}

export interface ServerUpdateOptions {
  /**
   * How a new `image` or `flavor` reaches running servers. With `"roll"`, the deploy drains each node and rebuilds or
   * resizes its server. A rebuild erases the root disk. With `"manual"`, plans list the servers to replace.
   * @default the cluster's `serverUpdates`, or "manual"
   */
  readonly serverUpdates?: "manual" | "roll";
}

export interface NodePoolOptions extends ServerOptions, ServerUpdateOptions, NodeOptions {
  /** Nodes are named `<cluster>-<pool>-<ordinal>`, counting from 1. */
  readonly name: string;
  readonly count: number;
  /**
   * Lets cluster-autoscaler add nodes to the `count` fixed ones, up to this total. They are named
   * `<cluster>-<pool>-a<number>`. Quotas and `resources` must have room for all of them. @default no autoscaling
   */
  readonly maxCount?: number;
  /** Ordinals to skip. To remove a particular node, add its ordinal here and lower `count`. @default none */
  readonly without?: readonly number[];
}

export interface ControlPlaneOptions extends ServerOptions, ServerUpdateOptions, NodeOptions {
  /**
   * The number of control planes, and of etcd members: 1, 3 or 5. Raising it grows a live cluster. It cannot go down.
   * @default 3 with `highAvailability`, otherwise 1
   */
  readonly count?: number;
}

export interface EtcdOptions extends ComponentOptions, ServerOptions, ServerUpdateOptions, NodeOptions {
  /** Runs etcd on its own servers, to which the options for servers then apply. Cannot be changed later. @default false */
  readonly dedicated?: boolean;
  /**
   * The data volume of each member. A larger size takes effect at the next boot, and a smaller size is refused. A new
   * type applies only to new volumes, and plans report the volumes that still have the old type.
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
  /** The pool whose nodes receive the traffic. @default every worker */
  readonly pool?: string;
  /** @default "TCP" */
  readonly protocol?: "TCP" | "UDP";
  /** @default everybody */
  readonly allowedCidrs?: readonly string[];
}

export interface LoadBalancerOptions {
  /**
   * The Octavia provider, such as `"amphora"` or `"ovn"`. Use `"none"` for a single control plane on a cloud without
   * Octavia. Cannot be changed later.
   * @default amphora under any of its names, or else the cloud's only provider besides OVN
   */
  readonly provider?: string;
  /**
   * The id of an Octavia flavor. Plans report a change as pending until you replace the load balancer.
   * @default the cloud's default flavor
   */
  readonly flavorId?: string;
  /** Extra listeners, in addition to the one for the API. @default none */
  readonly listeners?: readonly ListenerOptions[];
}

export interface CloudProviderOptions {
  /** The credential with which the cluster calls OpenStack. @default a new application credential */
  readonly credential?: ApplicationCredential;
  /**
   * The roles of the new credential. Plans report a change as pending until you set `replace.credential`.
   * @default all roles that the deploying user has in the project
   */
  readonly roles?: readonly string[];
  /** The URL at which nodes reach Keystone. @default Keystone's public endpoint in the catalog */
  readonly authUrl?: string;
  /** The region in which the catalog lists Keystone, if it does not in the cluster's. @default the provider's region */
  readonly keystoneRegion?: string;
  /** The CA certificate of the OpenStack APIs, as PEM. @default the public CAs */
  readonly caCertificate?: string;
  /** Whether to install Cinder's CSI driver. @default true */
  readonly csi?: boolean;
}

export interface OpenStackStorageClassOptions extends Omit<StorageClassOptions, "provisioner"> {
  /** @default "cinder.csi.openstack.org" */
  readonly provisioner?: string;
  /** @default Cinder's default type */
  readonly volumeType?: string;
  /** An availability zone of Cinder. Cinder's zone names may differ from Nova's. @default Cinder's default zone */
  readonly availabilityZone?: string;
}

export interface DnsOptions {
  /** The name of a Designate zone in the project. */
  readonly zone: string;
  /** The record's name, either fully qualified or relative to the zone. @default "api.<cluster name>" */
  readonly name?: string;
  /** @default 300 */
  readonly ttlSeconds?: number;
}

/**
 * Limits as Kubernetes quantities. A field that you leave out keeps its stored value. Without the `resources` prop
 * there are no limits.
 */
export interface ResourceLimits {
  readonly cpu?: string | number;
  readonly memory?: string;
  readonly storage?: string;
}

/** Each map goes from a node's name to any text. A new text causes one replacement. Removing a text does nothing. */
export interface ReplaceOptions {
  /** Replaces the server of a node or of the bastion. The address and the etcd volume are kept. @default none */
  readonly servers?: Readonly<Record<string, string | number>>;
  /** Replaces a node's etcd volume with a blank one, and replaces its server too. @default none */
  readonly etcdVolumes?: Readonly<Record<string, string | number>>;
  /** Any text. Replaces the cloud controller's credential with one of the user who deploys. @default none */
  readonly credential?: string | number;
  /** Allows replacing several control planes or etcd members at once. @default false */
  readonly recovery?: boolean;
}

export interface OpenStackClusterOptions extends Omit<ClusterOptions, "storageClasses">, ServerUpdateOptions {
  /** A Flatcar or Fedora CoreOS image. `serverUpdates` decides how a change reaches running servers. */
  readonly image: ImageSource;
  /** The name or id of a flavor. `serverUpdates` decides how a change reaches running servers. */
  readonly flavor: FlavorSource;
  /** Reboots a worker that stays unready. If that does not help, rebuilds it, which erases its root disk. @default false */
  readonly autoRepair?: boolean | AutoRepairOptions;
  /** The settings of cluster-autoscaler, which runs if a pool has `maxCount`. @default upstream's defaults */
  readonly autoscaler?: AutoscalerOptions;
  /** Boots every server from a volume, which a flavor without a disk needs. @default the flavor's disk */
  readonly bootVolume?: BootVolumeOptions;
  /** Tags for every resource that takes them. An etcd volume gets `key` and `key=value` as metadata. @default none */
  readonly tags?: readonly string[];
  readonly network: NetworkOptions;
  /**
   * Runs three control planes and etcd members instead of one. Changing it replaces the cluster, so raise
   * `controlPlane.count` to grow a cluster that exists.
   * @default false
   */
  readonly highAvailability?: boolean;
  /** @default none */
  readonly nodePools?: readonly NodePoolOptions[];
  /** @default the cluster's image, flavor and zones */
  readonly controlPlane?: ControlPlaneOptions;
  /** @default etcd runs on the control planes, each with a volume of 10 GiB */
  readonly etcd?: EtcdOptions;
  /** Availability zones of Nova. The servers of each pool are assigned to them in turn. @default Nova chooses */
  readonly zones?: readonly string[];
  /** Creates etcd's and claims' volumes in their server's zone. Cinder must have Nova's zones. @default false */
  readonly zonalVolumes?: boolean;
  /**
   * Passes the Ignition payloads on a config drive, for clouds without a metadata service.
   * @default true if `network.dhcp` is false
   */
  readonly configDrive?: boolean;
  /**
   * Deletes servers for good, on a cloud where Nova keeps deleted servers for a while. Such a server would keep its
   * port and its volume from its replacement. Deploy this before you replace a server.
   * @default false
   */
  readonly forceDelete?: boolean;
  /** @default an Octavia load balancer for the API */
  readonly loadBalancer?: LoadBalancerOptions;
  /** Installs the OpenStack cloud controller and Cinder CSI. Cannot be turned on or off later. @default true */
  readonly cloudProvider?: boolean | CloudProviderOptions;
  /** @default one default class of Cinder volumes */
  readonly storageClasses?: readonly OpenStackStorageClassOptions[];
  /** Installs an ingress controller, and adds listeners on ports 80 and 443 to the load balancer. @default false */
  readonly ingress?: boolean | IngressOptions;
  /** A Designate record for the API. @default none */
  readonly dns?: DnsOptions;
  /** Creates an SSH jump host with a floating IP. It needs `sshKeys` and `network.sshAllowedCidrs`. @default false */
  readonly bastion?: boolean | Pick<ServerOptions, "flavor" | "image" | "bootVolume">;
  /** Limits on the total size of the servers and volumes that the props may ask for. @default none */
  readonly resources?: ResourceLimits;
  /** Servers, etcd volumes and the cloud controller's credential to replace. @default nothing */
  readonly replace?: ReplaceOptions;
  /** Restores etcd from a snapshot, once for each `id`. @default nothing */
  readonly restore?: RestoreOptions;
  /** @deprecated It has no effect, and `"dedicated"` is refused. */
  readonly type?: "shared" | "dedicated";
}
