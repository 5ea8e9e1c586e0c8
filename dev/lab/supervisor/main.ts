// The supervisor. init.sh runs it inside the lab's namespaces, and again if it exits with a status other than 0.
import { readFileSync, writeFileSync } from "node:fs";
import { statePath } from "../paths";
import type { Assets } from "../protocol";
import { DataPlane } from "./data-plane";
import { CloudDatabase } from "./database";
import { requireAlive, startCloudOnce } from "./first-start";
import { fetchOnce } from "./http";
import { isAlive } from "./processes";
import { serveControl } from "./services/control";
import { serveMetadata } from "./services/metadata";
import { serveMirror } from "./services/mirror";
import { serveProxy } from "./services/proxy";

const EXIT = { stop: 0, startAgain: 75 };
const ASSETS_FILE = statePath("assets.json");

async function main(): Promise<void> {
  const assets = JSON.parse(readFileSync(ASSETS_FILE, "utf8")) as Assets;
  const cloud = await startCloudOnce(assets);
  // A lab that lacks one of its services would only produce confusing time-outs.
  process.on("exit", () => {
    if (!isAlive(cloud)) process.exitCode = EXIT.stop;
  });
  setInterval(() => requireAlive(cloud), 1000);

  const database = await CloudDatabase.connect();
  const dataPlane = new DataPlane(assets, database);
  await Promise.all([serveMirror(assets), serveProxy(), serveMetadata(database)]);
  await dataPlane.settle();

  // Late enough for the caller to get its reply.
  const exitSoon = (code: number): Promise<void> => {
    setTimeout(() => void dataPlane.betweenPasses(() => process.exit(code)), 50);
    return Promise.resolve();
  };
  await serveControl({
    status: async () => ({
      pid: Number(process.env.LAB_HOST_PID),
      supervisorPid: process.pid,
      props: assets.props,
      servers: await dataPlane.servers(),
      problems: dataPlane.problems,
    }),
    fetch: fetchOnce,
    configure: (projectId, settings) => dataPlane.configure(projectId, settings),
    settle: () => dataPlane.settle(),
    initPid: (serverId) => Promise.resolve(dataPlane.initPid(serverId) ?? null),
    wipeVolume: (volumeId) => dataPlane.wipeVolume(volumeId),
    reload: (next) => {
      writeFileSync(ASSETS_FILE, JSON.stringify(next));
      return exitSoon(EXIT.startAgain);
    },
    stop: () => exitSoon(EXIT.stop),
  });
  await dataPlane.run();
}

main().catch((error: unknown) => {
  console.error(error);
  process.exit(EXIT.startAgain);
});
