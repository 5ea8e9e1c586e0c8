// The parts of two wire formats that we use: cluster-autoscaler's externalgrpc protocol, and Kubernetes' Node. Only the
// numbers and types of fields are on the wire, so messages with the same shape share a definition here.
import { parse, type Type } from "protobufjs";

export const SERVICE = "clusterautoscaler.cloudprovider.v1.externalgrpc.CloudProvider";

const { root } = parse(`
  syntax = "proto3";
  message Empty {}
  message Group { string id = 1; int32 minSize = 2; int32 maxSize = 3; string debug = 4; }
  message GroupId { string id = 1; }
  message Groups { repeated Group groups = 1; }
  message NodeName { string providerId = 1; string name = 2; }
  message OfNode { NodeName node = 1; }
  message GroupOfNode { Group group = 1; }
  message Size { int32 size = 1; }
  message Resize { int32 delta = 1; string id = 2; }
  message Removal { repeated NodeName nodes = 1; string id = 2; }
  message Fault { string code = 1; string message = 2; int32 kind = 3; }
  message InstanceStatus { int32 state = 1; Fault fault = 2; }
  message Instance { string id = 1; InstanceStatus status = 2; }
  message Instances { repeated Instance instances = 1; }
  message Label { string label = 1; }
  // 1.33 reads the Node as a message in field 1, and 1.35 as bytes in field 2. On the wire, both are its bytes.
  message Template { bytes asMessage = 1; bytes asBytes = 2; }

  message Node { Metadata metadata = 1; Spec spec = 2; Status status = 3; }
  message Metadata { string name = 1; map<string, string> labels = 11; }
  message Spec { repeated Taint taints = 5; }
  message Taint { string key = 1; string value = 2; string effect = 3; }
  message Status { map<string, Quantity> capacity = 1; map<string, Quantity> allocatable = 2; repeated Condition conditions = 4; }
  message Quantity { string text = 1; }
  message Condition { string type = 1; string status = 2; }
`);

export const messageType = (name: string): Type => root.lookupType(name);

/** The request and the response of each call. The three optional calls about prices and options stay unimplemented. */
export const CALLS = {
  Refresh: ["Empty", "Empty"],
  Cleanup: ["Empty", "Empty"],
  GPULabel: ["Empty", "Label"],
  GetAvailableGPUTypes: ["Empty", "Empty"],
  NodeGroups: ["Empty", "Groups"],
  NodeGroupForNode: ["OfNode", "GroupOfNode"],
  NodeGroupTargetSize: ["GroupId", "Size"],
  NodeGroupNodes: ["GroupId", "Instances"],
  NodeGroupTemplateNodeInfo: ["GroupId", "Template"],
  NodeGroupIncreaseSize: ["Resize", "Empty"],
  NodeGroupDecreaseTargetSize: ["Resize", "Empty"],
  NodeGroupDeleteNodes: ["Removal", "Empty"],
} as const;

export const INSTANCE_STATES = { running: 1, creating: 2, deleting: 3 } as const;
export const FAULT_KINDS = { outOfResources: 1, other: 99 } as const;

export interface NodeName {
  readonly providerId: string;
  readonly name: string;
}

/** The fields of all requests. */
export interface Request {
  readonly id: string;
  readonly delta: number;
  readonly node: NodeName | null;
  readonly nodes: readonly NodeName[];
}
