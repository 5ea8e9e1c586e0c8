import type { NodeConfig } from "../model/node";
import { json, NODE_SETTINGS, SCRIPT_DIR, secretFile } from "./layout";
import { script } from "./scripts";

export interface Shutdown {
  /** The request applies only during this boot. */
  readonly bootId: string;
  /** Stops the node's API server and etcd member, so that their clients move to the others. */
  readonly stopsPods: boolean;
  readonly reboots: boolean;
}

/**
 * Returns a config that must be delivered with `install: false`. The agent of every release runs the prepare.sh of a
 * config that it receives, so a node needs no update before it can take this request.
 */
export function shutdownRequest(node: string, shutdown: Shutdown): NodeConfig {
  const files = [
    script("common.sh"),
    { ...script("shut-down.sh"), path: `${SCRIPT_DIR}/prepare.sh` },
    secretFile(NODE_SETTINGS, json(shutdown)),
  ];
  return { node, revision: "", sshKeys: [], files, units: [] };
}
