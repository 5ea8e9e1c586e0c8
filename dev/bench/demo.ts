import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gitUrl } from "../../test/e2e/support/user-app";
import { attachLab } from "../lab";
import { run } from "../tools";
import { costOf } from "./cpu";
import { atMost, type Figures, seconds } from "./figures";

/** `npm run demo` in a fresh clone: first with empty caches, and then again. */
export async function measureDemo(): Promise<Figures> {
  if (await attachLab()) throw new Error("The demo is timed with the start of its lab: run `npm run lab -- down`");
  const directory = mkdtempSync(join(tmpdir(), "bench-demo-"));
  try {
    const cwd = join(directory, "clone");
    await run("git", ["clone", "--quiet", (await gitUrl(directory)).replace("git+", ""), cwd]);
    const caches = ["KUBE_CLUSTER_CACHE", "GOCACHE", "GOMODCACHE", "npm_config_cache"];
    const env = Object.fromEntries(caches.map((name) => [name, join(directory, name)]));
    const demo = async (): Promise<void> => console.log((await run("npm", ["run", "demo"], { cwd, env })).stdout);
    const [cold, warm] = [await costOf(demo), await costOf(demo)];
    return {
      rows: [
        ["", "time", "CPU"],
        ["cold", seconds(cold.ms), seconds(cold.cpuMs)],
        ["warm", seconds(warm.ms), seconds(warm.cpuMs)],
      ],
      targets: [atMost("minutes, cold", cold.ms / 60_000, 7), atMost("minutes, warm", warm.ms / 60_000, 2)],
    };
  } finally {
    rmSync(directory, { recursive: true });
  }
}
