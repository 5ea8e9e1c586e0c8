import { join } from "node:path";
import { startApiServer } from "../../test/support/api-server";
import { ClusterObjects } from "../../test/support/cluster-objects";
import { run } from "../tools";
import { atMost, type Figures, seconds } from "./figures";
import { meterIn } from "./metering";

const PROGRAM = join(__dirname, "..", "..", "dist", "kube-cluster.cjs");
const NODES = 5000;
const WRITERS = 16;

/** A kubelet reports up to 50 images, and they are most of a real Node's size. */
export const IMAGES = Array.from({ length: 50 }, (_, index) => ({
  names: [`example.invalid/team/app-${index}@sha256:${"0".repeat(64)}`, `example.invalid/team/app-${index}:v1.2.3`],
  sizeBytes: 100_000_000,
}));

/** Runs `kube-cluster status` once against a real API server that holds three control planes and many workers. */
export async function measureHealthPass(): Promise<Figures> {
  const server = await startApiServer();
  try {
    const objects = new ClusterObjects(server.client);
    let written = 3;
    const writeWorkers = async (): Promise<void> => {
      while (written < NODES) await objects.node(`worker-${written++}`, { status: { images: IMAGES } });
    };
    await Promise.all(Array.from({ length: WRITERS }, writeWorkers));
    await Promise.all([1, 2, 3].map((n) => objects.controlPlane(`cp-${n}`, `192.0.2.${n}`)));
    await Promise.all([
      objects.daemonSet("kube-proxy", NODES),
      objects.daemonSet("canal", NODES),
      objects.deployment("coredns", 2),
    ]);

    const meter = meterIn(server.directory);
    const args = [PROGRAM, "status", "--json", "--kubeconfig", server.kubeconfigPath];
    const report = JSON.parse((await run(process.execPath, args, { env: meter.env })).stdout) as { nodes: object };
    const seen = Object.keys(report.nodes).length;
    const { requests = NaN, megabytes = NaN, ms = NaN } = meter.readings()[0] ?? {};
    return {
      rows: [
        ["nodes", "time", "requests", "memory"],
        [seen, seconds(ms), requests, `${megabytes} MB`],
      ],
      targets: [
        { claim: `${seen} of ${NODES} nodes were seen`, holds: seen === NODES },
        atMost("megabytes", megabytes, 300),
        atMost("requests for each 100 nodes", requests / (NODES / 100), 2),
      ],
    };
  } finally {
    await server.stop();
  }
}
