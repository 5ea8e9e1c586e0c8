import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { startApiServer } from "../../test/support/api-server";
import { ClusterObjects } from "../../test/support/cluster-objects";
import { run } from "../tools";
import { atMost, type Figures, seconds } from "./figures";
import type { Reading } from "./meter";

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

    const meter = join(server.directory, "meter.cjs");
    // Bundled, so that no TypeScript loader counts towards the memory.
    buildSync({ entryPoints: [join(__dirname, "meter.ts")], bundle: true, platform: "node", outfile: meter });
    const env = { METER_FILE: `${meter}.json` };
    const args = ["--require", meter, PROGRAM, "status", "--json", "--kubeconfig", server.kubeconfigPath];
    const report = JSON.parse((await run(process.execPath, args, { env })).stdout) as { nodes: object };
    const seen = Object.keys(report.nodes).length;
    const { requests, megabytes, ms } = JSON.parse(readFileSync(env.METER_FILE, "utf8")) as Reading;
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
