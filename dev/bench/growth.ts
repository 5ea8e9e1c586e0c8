import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ignition } from "../../lib/cli/steps/ignition";
import { nodesOf } from "../../lib/model/node-group";
import { checkKubernetesProps, nodeGroups } from "../../lib/props/kubernetes-schema";
import { sampleModel } from "../../lib/props/payload-rules";
import { BARE } from "../../test/support/bare-cluster";
import { startLab } from "../lab";
import { run } from "../tools";
import { atMost, type Figures, median, seconds, timed } from "./figures";
import { liftQuotas } from "./quotas";

const SIZES = [10, 100, 1000];
const STEPS = ["synth", "compile", "plan"] as const;

type Sample = Record<(typeof STEPS)[number] | "megabytes", number>;

/** What the program does in each plan: the certificates and Ignition of every node. */
async function compile(size: number): Promise<number> {
  const nodes = Array.from({ length: size }, (_, index) => ({
    name: `node-${index}`,
    role: index < 3 ? "control-plane" : "worker",
    address: `10.10.${index >> 7}.${(index & 127) + 1}`,
  }));
  const spec = checkKubernetesProps("bench", { ...BARE, network: { podCidr: "10.128.0.0/13" }, nodes });
  const groups = nodeGroups(spec);
  const model = sampleModel(spec, nodesOf(groups));
  const once = (): Promise<number> => timed(() => ignition({ model, groups }));
  return median([await once(), await once(), await once()]);
}

async function sample(size: number): Promise<Sample> {
  const outdir = mkdtempSync(join(tmpdir(), "bench-growth-"));
  try {
    const child = await run(process.execPath, ["--import=tsx", join(__dirname, "growth-child.ts"), `${size}`, outdir]);
    const { synthMs, peakMegabytes } = JSON.parse(child.stdout) as { synthMs: number; peakMegabytes: number };
    const lab = await startLab();
    const project = await lab.newProject("bench-growth");
    await liftQuotas(lab, project);
    const cwd = join(outdir, "stacks", "bench");
    await project.run("terraform", ["init"], { cwd });
    const plan = await timed(() => project.run("terraform", ["plan", "-no-color"], { cwd }));
    return { synth: synthMs, compile: await compile(size), plan, megabytes: peakMegabytes };
  } finally {
    rmSync(outdir, { recursive: true });
  }
}

/** How an HA cluster's synth, payloads and first plan grow with its nodes. */
export async function measureGrowth(): Promise<Figures> {
  const samples: Sample[] = [];
  for (const size of SIZES) samples.push(await sample(size));
  const worstStep = (step: (typeof STEPS)[number]): number =>
    Math.max(...samples.slice(1).map((larger, index) => larger[step] / (samples[index]?.[step] ?? NaN)));
  return {
    rows: [
      ["nodes", ...STEPS, "memory of synth"],
      ...samples.map((one, index) => [
        SIZES[index] ?? 0,
        ...STEPS.map((step) => seconds(one[step])),
        `${one.megabytes} MB`,
      ]),
    ],
    targets: [
      ...STEPS.map((step) => atMost(`growth of ${step} in a tenfold step`, worstStep(step), 12)),
      atMost("megabytes for the largest synth", samples.at(-1)?.megabytes ?? NaN, 1000),
    ],
  };
}
