import type { ControllerConfig } from "../../model/controller";
import type { NodeServers } from "../../model/node-servers";
import { OpenStack } from "../api/client";
import { type CloudDestroyContext, credentialLogin } from "../destroy/project-access";
import { NovaNodeServers } from "./nova-node-servers";

/** Logs in as the cloud controller does: with the cluster's own credential, at the public endpoints. */
export function loginOfController({
  clusterId,
  frozen,
}: NonNullable<ControllerConfig["cloud"]>): () => Promise<NodeServers> {
  const cloud = frozen as CloudDestroyContext;
  const login = { ...credentialLogin(cloud), region: cloud.region || undefined, caCertificate: cloud.caCertificate };
  let servers: NodeServers | undefined;
  return async () => (servers ??= new NovaNodeServers(await OpenStack.connect(login), clusterId));
}
