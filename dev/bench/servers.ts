import { LabApp } from "../../test/e2e/support/lab-app";
import { type Figures, seconds, timed } from "./figures";

const SERVERS = 100;

/** One cluster of 100 servers that do not boot, against the lab's OpenStack. */
export async function measureServers(): Promise<Figures> {
  const app = await LabApp.create("bench-servers");
  try {
    await app.project.configure({ unbooted: true });
    const nodePools = [{ name: "pool", count: SERVERS - 1, flavor: "m1.small" }];
    const stack = app.synth({ health: { enabled: false }, nodePools });
    await stack.init();
    const apply = await timed(() => stack.apply());
    const made = Object.keys(await app.serverIds()).length;
    const plan = await timed(() => stack.run("plan", "-no-color", "-detailed-exitcode"));
    const destroy = await timed(() => stack.destroy());
    const left = (await app.project.inventory()).length;
    return {
      rows: [
        ["apply", "no-op plan", "destroy"],
        [seconds(apply), seconds(plan), seconds(destroy)],
      ],
      targets: [
        { claim: `${made} of ${SERVERS} servers were made`, holds: made === SERVERS },
        { claim: `${left} resources were left`, holds: left === 0 },
      ],
    };
  } finally {
    await app.dispose();
  }
}
