import type { ApiClient } from "../kube";
import type { NodeServers } from "../model/node-servers";
import type { EventRecorder } from "./events";

/** What every part of the controller works with. */
export interface Context {
  /** Returns a client with the pod's current token. */
  readonly client: () => ApiClient;
  /** Logs in at the first call. It is undefined in a cluster without a cloud credential. */
  readonly servers?: () => Promise<NodeServers>;
  readonly events: EventRecorder;
  /** The control plane on which this pod runs. */
  readonly ownNode: string;
  readonly log: (line: string) => void;
}

export function serversOf({ servers }: Context): Promise<NodeServers> {
  return servers?.() ?? Promise.reject(new Error("the controller has no cloud credential"));
}
