import { createInterface } from "node:readline";
import { LabApp, type Overrides } from "../../test/e2e/support/lab-app";
import { WEB_LOAD_BALANCER } from "../../test/e2e/support/traffic";
import { tool } from "../tools";
import { atMost, type Figures, seconds } from "./figures";

const PROPS: Overrides = {
  highAvailability: true,
  serverUpdates: "roll",
  nodePools: [{ name: "web", count: 2 }],
  loadBalancer: WEB_LOAD_BALANCER,
};
const EVENT = /(test-[\w-]+): (updating|drained|rebuilding its server|is healthy again|updated)/;

/** Rolls the image, and returns when the gate first logged each event of each node. */
async function timeRoll(app: LabApp): Promise<Map<string, Map<string, number>>> {
  const stack = app.synth({ ...PROPS, image: "flatcar-beta" });
  await stack.init();
  const nodes = new Map<string, Map<string, number>>();
  const deploy = app.project.spawn(await tool("terraform"), ["apply", "-no-color", "-auto-approve"], {
    cwd: stack.directory,
  });
  deploy.stderr.pipe(process.stderr);
  for await (const line of createInterface({ input: deploy.stdout })) {
    const [, name, event = ""] = EVENT.exec(line) ?? [];
    if (name === undefined) continue;
    const events = nodes.get(name) ?? new Map<string, number>();
    nodes.set(name, events.set(event, events.get(event) ?? performance.now()));
  }
  return nodes;
}

/** What a roll of the image takes for each node, beside its drain and its boot. The boot includes Nova's rebuild. */
export async function measureServerRoll(): Promise<Figures> {
  const app = await LabApp.create("bench-roll");
  try {
    await app.synth(PROPS).apply();
    const nodes = [...(await timeRoll(app))].map(([name, events]) => {
      const between = (from: string, to: string): number => (events.get(to) ?? NaN) - (events.get(from) ?? NaN);
      const [drain, boot] = [between("updating", "drained"), between("rebuilding its server", "is healthy again")];
      return { name, drain, boot, added: between("updating", "updated") - drain - boot };
    });
    const worst = nodes.length === 5 ? Math.max(...nodes.map(({ added }) => added)) : NaN;
    return {
      rows: [
        ["", "drain", "boot", "added"],
        ...nodes.map(({ name, drain, boot, added }) => [name, ...[drain, boot, added].map(seconds)]),
      ],
      targets: [atMost("seconds added to a node", worst / 1000, 15)],
    };
  } finally {
    await app.dispose();
  }
}
