// What the controller asks of a cloud. Every method sees only servers that are provably this cluster's.
import type { ScaledNode } from "./scaled-pool";

/** "busy" covers a task in progress, and every state that somebody chose on purpose, such as a paused server. */
export type ServerState = "creating" | "running" | "stopped" | "failed" | "busy" | "deleting";

export interface NodeServer {
  readonly id: string;
  readonly node: string;
  /** What the cloud controller writes into the Node's `spec.providerID`. */
  readonly providerId: string;
  readonly state: ServerState;
  /** The state in the cloud's own words. */
  readonly status: string;
  /** Set if the server failed before it first ran. */
  readonly creationError?: { readonly message: string; readonly lacksCapacity: boolean };
  /** The id of the last repair that rebuilt it. */
  readonly rebuiltFor?: string;
}

export interface ScaledServer extends NodeServer {
  readonly port: string;
  /** The revision of the payload with which it was created. */
  readonly revision: string;
}

export interface Payload {
  readonly ignition: string;
  readonly revision: string;
}

export interface ServerSize {
  readonly cpus: number;
  readonly memoryMiB: number;
  readonly diskGiB: number;
  /** The labels that the cloud and the kubelet will give the node. */
  readonly labels: Readonly<Record<string, string>>;
}

/** The cloud has answered, and has not done it. After any other error, it may still do it. */
export class CloudRefusalError extends Error {}

export interface NodeServers<Template = unknown> {
  /** Returns the servers of all scaled nodes, or of one. */
  listScaled(node?: string): Promise<ScaledServer[]>;
  /** Returns the scaled nodes whose server differs from the pool's template in a way that no rolling update mends. */
  differing(template: Template, nodes: readonly ScaledNode[], isRolled: boolean): Promise<string[]>;
  /** Returns the id of the server on this port, "" if the port is free, and undefined if it is deleted. */
  serverOn(port: string): Promise<string | undefined>;
  find(node: string, id: string): Promise<NodeServer | undefined>;
  /** `peerLabels` are those of any running node. They tell the region, and the zone of a pool that names none. */
  sizeOf(template: Template, zone: string | undefined, peerLabels: ServerSize["labels"]): Promise<ServerSize>;
  /** Sends the request once, and does not wait for the server. */
  create(template: Template, node: ScaledNode, payload: Payload): Promise<ScaledServer>;
  delete(server: ScaledServer): Promise<void>;
  stop(server: NodeServer): Promise<void>;
  start(server: NodeServer): Promise<void>;
  /** Erases the root disk, and writes the server's own image to it again. */
  rebuild(server: NodeServer, payload: Payload, repairId: string): Promise<void>;
  /** Turns the node's members on or off in the load balancer that the library created. */
  setReceivesTraffic(node: string, isOn: boolean): Promise<void>;
}
