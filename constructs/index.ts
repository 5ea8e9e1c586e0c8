// Every export is named, so that nothing becomes public by accident.
export { type AttachOptions, KubernetesCluster } from "./cluster/kubernetes-cluster";
export { ClusterHealthGate, type ClusterHealthGateProps, type GateOptions } from "./gate/cluster-health-gate";
export type { ClusterConnection, GatedAccess } from "./gate/connection";
export type { HealthStatus } from "./gate/status";

export {
  type AddNodePoolOptions,
  type ICluster,
  OpenStackCluster,
  type OpenStackClusterProps,
} from "./openstack/cluster";
export type { ClusterStatus, ResourceQuantities } from "./openstack/cluster-status";
export type { OpenStackProps, TaggedProps } from "./openstack/common";
export type { MemberOptions, OpenStackListener } from "./openstack/listener";
export {
  type AddListenerOptions,
  OpenStackLoadBalancer,
  type OpenStackLoadBalancerProps,
} from "./openstack/load-balancer";
export { OpenStackNetwork, type OpenStackNetworkProps } from "./openstack/network";
export { type OpenStackNode, OpenStackNodePool, type OpenStackNodePoolProps } from "./openstack/node-pool";

// The bindings that users need for their own security groups and rules, and the types of the exposed resources.
export { NetworkingSecgroupRuleV2 } from "./openstack/generated/networking-secgroup-rule-v2";
export { NetworkingSecgroupV2 } from "./openstack/generated/networking-secgroup-v2";
export { OpenstackProvider, type OpenstackProviderConfig } from "./openstack/generated/provider";
export type { BlockstorageVolumeV3 } from "./openstack/generated/blockstorage-volume-v3";
export type { ComputeInstanceV2 } from "./openstack/generated/compute-instance-v2";
export type { ComputeServergroupV2 } from "./openstack/generated/compute-servergroup-v2";
export type { LbListenerV2 } from "./openstack/generated/lb-listener-v2";
export type { LbLoadbalancerV2 } from "./openstack/generated/lb-loadbalancer-v2";
export type { LbMemberV2 } from "./openstack/generated/lb-member-v2";
export type { LbMonitorV2 } from "./openstack/generated/lb-monitor-v2";
export type { LbPoolV2 } from "./openstack/generated/lb-pool-v2";
export type { NetworkingFloatingipV2 } from "./openstack/generated/networking-floatingip-v2";
export type { NetworkingNetworkV2 } from "./openstack/generated/networking-network-v2";
export type { NetworkingPortV2 } from "./openstack/generated/networking-port-v2";
export type { NetworkingRouterInterfaceV2 } from "./openstack/generated/networking-router-interface-v2";
export type { NetworkingRouterV2 } from "./openstack/generated/networking-router-v2";
export type { NetworkingSubnetV2 } from "./openstack/generated/networking-subnet-v2";

export type {
  AddonOptions,
  CniOptions,
  CniWorkload,
  IngressOptions,
  ManifestOptions,
  StorageClassOptions,
} from "../lib/props/addon-options";
export type { Download, NodeTraffic } from "../lib/model/addon";
export type { NodeRole } from "../lib/model/node";
export type { CheckName, WaitTarget } from "../lib/model/health-request";
export type {
  BootVolumeOptions,
  CloudProviderOptions,
  ControlPlaneOptions,
  DnsOptions,
  EtcdOptions,
  FlavorSource,
  ImageSource,
  IOpenStackNetwork,
  ListenerOptions,
  LoadBalancerOptions,
  NetworkOptions,
  NodePoolOptions,
  OpenStackClusterOptions,
  OpenStackStorageClassOptions,
  ReplaceOptions,
  ResourceLimits,
  ServerOptions,
  ServerUpdateOptions,
} from "../lib/openstack/props/options";
export type { ApplicationCredential, BackupOptions, BucketOptions, RestoreOptions } from "../lib/props/backup-options";
export type { AutoRepairOptions, AutoscalerOptions, OsUpdateOptions } from "../lib/props/controller-options";
export type { HealthOptions } from "../lib/props/health-options";
export { InvalidPropsError, type PropProblem } from "../lib/props/problems";
export type {
  AccessOptions,
  ApiServerOptions,
  AuditLogOptions,
  AuthorityOptions,
  CertificateOptions,
  RotationOptions,
  ClusterNetworkOptions,
  ClusterOptions,
  FileOptions,
  KubeletOptions,
  KubernetesClusterProps,
  KubernetesNode,
  MirrorOptions,
  NodeOptions,
  OidcOptions,
  ProxyOptions,
  Taint,
  TimeoutOptions,
  UnitOptions,
} from "../lib/props/cluster-options";
export type { ComponentOptions, CoreDnsOptions, ExtraArgs, KubeProxyOptions } from "../lib/props/component-options";
export {
  fromTerranetes,
  type TerranetesNode,
  type TerranetesProps,
  type TerranetesVariable,
} from "../lib/openstack/props/terranetes";
