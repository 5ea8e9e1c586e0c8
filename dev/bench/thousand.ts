import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveState } from "../../test/e2e/support/http-backend";
import { atMost, type Figures, seconds, timed } from "./figures";
import { meterIn } from "./metering";
import { countResources, inEmptyProject, unbootedCluster } from "./unbooted";

interface Sample {
  readonly made: number;
  readonly applyMs: number;
  readonly destroyMs: number;
  readonly stateBytes: number;
  /** The peak of the largest of the library's steps. */
  readonly megabytes: number;
  readonly left: string;
}

/** The state is remote, because Terraform writes a local one whole after each resource. */
async function sample(servers: number): Promise<Sample> {
  const directory = mkdtempSync(join(tmpdir(), "bench-thousand-"));
  const meter = meterIn(directory);
  return inEmptyProject(
    async (app) => {
      const backend = await serveState(app.project);
      try {
        const stack = await unbootedCluster(app, servers, backend.address);
        const applyMs = await timed(() => stack.apply());
        const made = Object.keys(await app.serverIds()).length;
        const stateBytes = (await stack.run("state", "pull")).stdout.length;
        console.log(`${made} servers were made in ${seconds(applyMs)}, with a state of ${stateBytes} bytes`);
        const destroyMs = await timed(() => stack.destroy());
        const megabytes = Math.max(...meter.readings().map((reading) => reading.megabytes));
        return { made, applyMs, destroyMs, stateBytes, megabytes, left: await countResources(app) };
      } finally {
        backend.close();
        rmSync(directory, { recursive: true });
      }
    },
    { env: meter.env },
  );
}

/** Applies and destroys a cluster of 1,000 servers that do not boot, against one of 100. */
export async function measureThousand(): Promise<Figures> {
  const [small, large] = [await sample(100), await sample(1000)];
  const row = ({ made, applyMs, destroyMs, stateBytes, megabytes }: Sample): (string | number)[] => [
    made,
    seconds(applyMs),
    seconds(destroyMs),
    `${(stateBytes / 1e6).toFixed(1)} MB`,
    `${megabytes} MB`,
  ];
  return {
    rows: [["servers", "apply", "destroy", "state", "largest step"], row(small), row(large)],
    targets: [
      { claim: `${large.made} of 1000 servers were made`, holds: large.made === 1000 },
      { claim: `the destroy left ${large.left || "nothing"}`, holds: large.left === "" },
      atMost("growth of the apply", large.applyMs / small.applyMs, 11),
      atMost("growth of the destroy", large.destroyMs / small.destroyMs, 11),
      atMost("growth of the state", large.stateBytes / small.stateBytes, 11),
      atMost("megabytes of the largest step", large.megabytes, 1000),
    ],
  };
}
