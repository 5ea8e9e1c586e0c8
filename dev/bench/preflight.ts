import { SKIP_VARIABLE } from "../../lib/openstack/preflight/demand";
import { LabApp } from "../../test/e2e/support/lab-app";
import { tool } from "../tools";
import { atMost, type Figures, median, seconds, timed } from "./figures";

const ROUNDS = 7;

/** What the checks of the cloud add to a plan, before and after the first deploy. No server boots. */
export async function measurePreflight(): Promise<Figures> {
  const app = await LabApp.create("bench-preflight");
  try {
    await app.project.configure({ unbooted: true });
    const stack = app.synth({ health: { enabled: false }, nodePools: [{ name: "compute", count: 2 }] });
    await stack.init();
    const terraform = await tool("terraform");
    const plan = (skip: string): Promise<number> =>
      timed(() => app.project.run(terraform, ["plan"], { cwd: stack.directory, env: { [SKIP_VARIABLE]: skip } }));
    const compare = async (name: string): Promise<{ name: string; checked: number; skipped: number }> => {
      const rounds: [number, number][] = [];
      for (let round = 0; round < ROUNDS; round++) rounds.push([await plan(""), await plan("1")]);
      return { name, checked: median(rounds.map(([ms]) => ms)), skipped: median(rounds.map(([, ms]) => ms)) };
    };
    const first = await compare("first plan");
    await stack.apply();
    const plans = [first, await compare("no-op plan")];
    return {
      rows: [
        ["", "with the checks", "without"],
        ...plans.map(({ name, checked, skipped }) => [name, seconds(checked), seconds(skipped)]),
      ],
      targets: plans.map(({ name, checked, skipped }) =>
        atMost(`seconds added to a ${name}`, (checked - skipped) / 1000, 2),
      ),
    };
  } finally {
    await app.dispose();
  }
}
