import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type ControllerSettings, GRPC_ADDRESS, STARTED_PORT } from "../model/controller";
import { type Context, serversOf } from "./context";
import { serveAutoscaler } from "./grpc-server";
import { NodeGroups } from "./node-groups";
import { runPass } from "./pass";

/** Throws if the cloud refuses the login, so that the pod never becomes ready and the deploy says so. */
export async function runController(
  context: Context,
  settings: ControllerSettings,
  podAddress: string,
): Promise<never> {
  if (settings.autoscaler ?? settings.autoRepair) await serversOf(context);
  if (settings.autoscaler) await serveAutoscaler(new NodeGroups(context), GRPC_ADDRESS, context.log);
  createServer((probe) => probe.destroy()).listen(STARTED_PORT, podAddress);
  context.log("started");
  for (;;) await sleep(await runPass(context, settings));
}
