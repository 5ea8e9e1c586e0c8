import { setTimeout as sleep } from "node:timers/promises";
import { waitUntilHealthy } from "../../lib/health";
import { ApiClient } from "../../lib/kube";
import type { HealthRequest } from "../../lib/model/health-request";
import { type ApiServer, startApiServer } from "../../test/support/api-server";
import { ClusterObjects } from "../../test/support/cluster-objects";
import { freePorts } from "../../test/support/loopback";
import { startRelay } from "../../test/support/relay";
import { tool, tryRun } from "../tools";
import { atMost, type Figures, median, seconds } from "./figures";

const TRIALS = 9;
const LOOP_SLEEP_MS = 5000;
/** The time from the API's first answer until a workload can run is spread evenly over this range. */
const BOOT_GAP_MS = { min: 2000, max: 8000 };
const CONTROL_PLANES = ["cp-1", "cp-2", "cp-3"];
const WORKERS = ["worker-1", "worker-2"];

const REQUEST: HealthRequest = {
  controlPlaneNodes: CONTROL_PLANES.map((id) => ({ id })),
  workerNodes: WORKERS.map((id) => ({ id })),
  expects: { controlPlanePods: true, etcdPods: true, reachableKubelets: true, kubeProxy: true, dns: true },
};

interface Opening {
  /** From the moment that the waiter's own condition holds. */
  readonly lagMs: number;
  /** It opened before a workload could run. */
  readonly isEarly: boolean;
}

/** Races the gate against `until kubectl get --raw /healthz; do sleep 5; done` on a staged boot of 3 + 2 nodes. */
export async function measureGateLag(): Promise<Figures> {
  const server = await startApiServer();
  try {
    const objects = new ClusterObjects(server.client);
    await Promise.all(CONTROL_PLANES.map((name, index) => objects.controlPlane(name, `192.0.2.${index + 1}`)));
    await objects.daemonSet("kube-proxy", CONTROL_PLANES.length + WORKERS.length);
    const results = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      // The API appears at evenly spread points of the loop's sleep; the golden ratio keeps the gap independent of them.
      const apiDelayMs = ((trial + 0.5) / TRIALS) * LOOP_SLEEP_MS;
      const gapMs = BOOT_GAP_MS.min + ((trial * 0.618) % 1) * (BOOT_GAP_MS.max - BOOT_GAP_MS.min);
      results.push(await runTrial(server, apiDelayMs, gapMs));
    }
    const [gate, loop] = [results.map((result) => result.gate), results.map((result) => result.loop)];
    return {
      rows: [["", "median lag", "worst lag", "opened early"], rowOf("the gate", gate), rowOf("kubectl loop", loop)],
      targets: [
        atMost("the gate's share of the loop's lag", median(lagsOf(gate)) / median(lagsOf(loop)), 0.25),
        { claim: "the gate never opened early", holds: !gate.some(({ isEarly }) => isEarly) },
      ],
    };
  } finally {
    await server.stop();
  }
}

async function runTrial(
  server: ApiServer,
  apiDelayMs: number,
  gapMs: number,
): Promise<{ gate: Opening; loop: Opening }> {
  const objects = new ClusterObjects(server.client);
  await Promise.all([...CONTROL_PLANES.map((name) => objects.renewLease(name)), objects.deployment("coredns", 0, 2)]);
  await Promise.all(WORKERS.map((name) => objects.node(name, { ready: "False" })));
  const [port] = await freePorts(1);
  const url = `https://127.0.0.1:${port}`;
  const client = new ApiClient({ ...server.connection, host: url });
  const gateOpened = waitUntilHealthy(client, REQUEST, { timeoutMs: 60_000 }).then(() => performance.now());
  const loopOpened = kubectlLoop(server.kubeconfigPath, url).then(() => performance.now());

  await sleep(apiDelayMs);
  const relay = await startRelay(server.url, port);
  const apiUpAt = performance.now();
  await sleep(gapMs);
  await Promise.all(WORKERS.map((name) => objects.node(name)));
  // Taken before the last write, so that the write's own time counts against the gate.
  const healthyAt = performance.now();
  await objects.deployment("coredns", 2);

  const [gateAt, loopAt] = await Promise.all([gateOpened, loopOpened]);
  client.close();
  await relay.close();
  return {
    gate: { lagMs: gateAt - healthyAt, isEarly: gateAt < healthyAt },
    loop: { lagMs: loopAt - apiUpAt, isEarly: loopAt < healthyAt },
  };
}

async function kubectlLoop(kubeconfig: string, url: string): Promise<void> {
  const args = ["--kubeconfig", kubeconfig, "--server", url, "get", "--raw", "/healthz"];
  while ((await tryRun(await tool("kubectl"), args)).stdout.trim() !== "ok") await sleep(LOOP_SLEEP_MS);
}

function lagsOf(openings: readonly Opening[]): number[] {
  return openings.map(({ lagMs }) => lagMs);
}

function rowOf(name: string, openings: readonly Opening[]): string[] {
  const early = openings.filter(({ isEarly }) => isEarly).length;
  return [name, seconds(median(lagsOf(openings))), seconds(Math.max(...lagsOf(openings))), `${early} of ${TRIALS}`];
}
