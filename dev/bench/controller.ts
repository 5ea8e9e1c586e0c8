// The controller's bundle with all three features, a real API server and 1,000 scaled nodes.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { NODE_FLAGS } from "../../lib/addons/controller/pod";
import { type ControllerConfig, GRPC_ADDRESS } from "../../lib/model/controller";
import { SCALED_LABEL, type ScaledPool } from "../../lib/model/scaled-pool";
import { forEachLimited } from "../../lib/util/concurrency";
import { type ApiServer, startApiServer } from "../../test/support/api-server";
import { managedNodes, nodeProps, SECRETS } from "../../test/support/cluster-model";
import { ControlledCluster } from "../../test/support/controller";
import { GrpcClient } from "../../test/support/grpc-client";
import { buildController } from "../scripts/bundle";
import { tool } from "../tools";
import { atMost, type Figures, seconds } from "./figures";
import { IMAGES } from "./health-pass";
import { startNovaStandIn } from "./nova-stand-in";

const NODES = 1000;
const LOOPS = 12;
/** The autoscaler's default. */
const LOOP_MS = 10_000;
const SETTINGS = {
  autoscaler: { extraArgs: {} },
  autoRepair: { after: 600_000, maxUnready: 1 },
  osUpdates: { window: "00:00-24:00", timeZone: "UTC" },
};

/** The program reads its token from where a pod has it, so it runs in a mount namespace of its own. */
async function startProgram(server: ApiServer, config: ControllerConfig): Promise<ChildProcess> {
  const folder = join(server.directory, "run/secrets/kubernetes.io/serviceaccount");
  mkdirSync(folder, { recursive: true });
  const files = {
    token: server.token,
    "ca.crt": server.ca.certificate,
    config: JSON.stringify(config),
    "main.cjs": await buildController(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { hostname, port } = new URL(server.url);
  const env = {
    PATH: process.env.PATH,
    KUBERNETES_SERVICE_HOST: hostname,
    KUBERNETES_SERVICE_PORT: port,
    NODE_NAME: "cp1",
    POD_IP: "127.0.0.1",
  };
  const program = [await tool("node"), ...NODE_FLAGS, "main.cjs", "config"];
  const script = ['mount --bind "$0" /var/run && exec "$@"', join(server.directory, "run"), ...program];
  const child = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", ...script], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child.stdout, "data");
  child.stdout.resume();
  return child;
}

export async function measureController(): Promise<Figures> {
  const names = Array.from({ length: NODES + LOOPS }, (_, index) => `a${index + 1}`);
  const running = names.slice(0, NODES);
  const [server, nova] = await Promise.all([startApiServer(), startNovaStandIn(SECRETS.clusterId, running)]);
  const client = new GrpcClient(GRPC_ADDRESS);
  let child: ChildProcess | undefined;
  try {
    const cluster = new ControlledCluster(server);
    const pool: ScaledPool = {
      common: { role: "worker", pool: "batch", labels: { [SCALED_LABEL]: "true" }, files: [], units: [] },
      members: names.map((name) => ({ name, port: name, address: "192.0.2.50" })),
      template: { tags: [] },
    };
    await cluster.install({ ...managedNodes(nodeProps(3, 0)), scaledPools: [pool] }, SETTINGS);
    await forEachLimited(running, 16, (name) => cluster.objects.node(name, { status: { images: IMAGES } }));
    const cloud = { name: "openstack", clusterId: SECRETS.clusterId, frozen: { authUrl: nova.authUrl } };
    child = await startProgram(server, { ...SETTINGS, cloud });

    const delays: number[] = [];
    let seen = 0;
    for (let loop = 0; loop < LOOPS; loop++) {
      const next = sleep(LOOP_MS);
      await client.call("Refresh");
      for (const name of running)
        await client.call("NodeGroupForNode", { node: { name, providerId: `openstack:///${name}` } });
      seen = ((await client.call("NodeGroupNodes", { id: "batch" })) as { instances: unknown[] }).instances.length;
      const calledAt = performance.now();
      await client.call("NodeGroupIncreaseSize", { id: "batch", delta: 1 });
      delays.push((nova.askedAt[loop] ?? Infinity) - calledAt);
      await next;
    }
    const peakKiB = Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]);
    const [megabytes, worst] = [Math.round((peakKiB * 1024) / 1e6), Math.max(...delays)];
    return {
      rows: [
        ["nodes", "peak memory", "from the call to Nova, at worst"],
        [seen, `${megabytes} MB`, seconds(worst)],
      ],
      targets: [
        { claim: `${seen} of ${NODES} servers were seen`, holds: seen === NODES },
        atMost("megabytes", megabytes, 100),
        atMost("seconds until Nova is asked", worst / 1000, 2),
      ],
    };
  } finally {
    child?.kill();
    client.close();
    await Promise.all([server.stop(), nova.close()]);
  }
}
