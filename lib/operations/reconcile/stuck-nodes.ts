// Shows why a node does not come up, with what its cloud and its console say. That needs neither the API nor SSH.
import type { HealthReport, Progress, Reporter } from "../../health";
import { isAlive } from "../../health/node-state";
import type { CloudConnection, ServerReport } from "../../model/cloud";
import type { NodeModel } from "../../model/node";

/** An ordinary boot should print nothing here. */
const FIRST_LOOK_MS = 45_000;
const LOOK_EVERY_MS = 15_000;
/** The nodes of one cluster are usually stuck for the same reason. */
const MOST_NODES = 5;
const LAST_LINES = 2;

const NO_LINE =
  "nothing from kube-cluster on its console: it is still booting, its image is not Flatcar or Fedora CoreOS, or it got no user data (try configDrive)";

export function summarizeServer({ status, lines }: ServerReport): string {
  if (!lines) return status;
  const warnings = lines.filter((line) => line.startsWith("warning:"));
  return `${status}; ${[...new Set([...warnings, ...lines.slice(-LAST_LINES)])].join(" | ") || NO_LINE}`;
}

/** Passes progress on to `reporter`, and logs what changes on the consoles of the nodes that the wait is held by. */
export class StuckNodes implements Reporter {
  private readonly shown = new Set<string>();
  private nextLookMs = FIRST_LOOK_MS;

  constructor(
    private readonly cloud: Pick<CloudConnection, "describeServer">,
    private readonly nodes: readonly Pick<NodeModel, "name" | "role">[],
    private readonly reporter: Reporter,
    private readonly log: (line: string) => void,
  ) {}

  update(progress: Progress): void {
    this.reporter.update(progress);
    if (progress.isFinal || progress.elapsedMs < this.nextLookMs) return;
    // The wait does not wait for the cloud, and one look runs at a time.
    this.nextLookMs = Infinity;
    void this.describe(progress.report).then((lines) => {
      for (const line of lines.filter((each) => !this.shown.has(each))) {
        this.shown.add(line);
        this.log(line);
      }
      this.nextLookMs = progress.elapsedMs + LOOK_EVERY_MS;
    });
  }

  /** Never throws. While the API is down, only control planes and etcd members can be the cause. */
  async describe({ nodes: seen }: HealthReport): Promise<string[]> {
    const down = new Set(seen.filter((node) => !isAlive(node)).map(({ name }) => name));
    const stuck = this.nodes.filter(({ name, role }) => (seen.length > 0 ? down.has(name) : role !== "worker"));
    const lineFor = async ({ name }: { name: string }): Promise<string> => {
      const report = await this.cloud.describeServer(name);
      return `server ${name}: ${report ? summarizeServer(report) : "does not exist"}`;
    };
    return Promise.all(stuck.slice(0, MOST_NODES).map(lineFor)).catch((error: unknown) => [
      `the servers' consoles cannot be read: ${(error as Error).message}`,
    ]);
  }
}
