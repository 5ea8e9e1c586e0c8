// The program in the controller's pod. Its argument is the path of its config.
import { readFileSync } from "node:fs";
import { EventRecorder } from "../controller/events";
import { runController } from "../controller/run";
import { inClusterClient } from "../kube/in-cluster";
import type { ControllerConfig } from "../model/controller";
import { loginOfController } from "../openstack/node-servers/login";

const log = (line: string): void => void process.stdout.write(`${new Date().toISOString()} ${line}\n`);

async function main(configPath = ""): Promise<never> {
  const { cloud, ...settings } = JSON.parse(readFileSync(configPath, "utf8")) as ControllerConfig;
  const client = inClusterClient();
  const events = new EventRecorder(client, log);
  const servers = cloud && loginOfController(cloud);
  const { NODE_NAME: ownNode = "", POD_IP: address = "" } = process.env;
  return runController({ client, servers, events, log, ownNode }, settings, address);
}

// As process 1 of its container, the program would otherwise ignore this signal. It may end at any moment.
process.on("SIGTERM", () => process.exit());
main(process.argv[2]).catch((error: unknown) => {
  log((error as Error).message);
  process.exit(1);
});
