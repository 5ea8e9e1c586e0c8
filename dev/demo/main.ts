// Deploys an example in the lab with the real cdktf, shows it working, and destroys it.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Lab, type PartName, startLab } from "../lab";
import { cacheDirectory, tool } from "../tools";
import { cdktf, prepareFolder } from "./example";
import { heading, showApp, showKubectl } from "./show";
import { tour } from "./tour";

interface Example {
  readonly name: string;
  readonly parts: readonly PartName[];
  readonly props?: object;
}

// The plain demo binds no claim, so it does without the CSI sidecars and their build.
const QUICKSTART: Example = { name: "quickstart", parts: ["flannel"], props: { cloudProvider: { csi: false } } };
const TOUR: Example = { name: "tour", parts: ["flannel", "csi-sidecars", "traefik", "metrics-server"] };

async function demo(lab: Lab, example: Example, keep: boolean): Promise<void> {
  const project = await lab.newProject("demo");
  const folder = join(cacheDirectory(), "demo", project.name);
  const site = { ...(await lab.add(...example.parts)), ...example.props };
  await prepareFolder(folder, example.name, site);
  heading("cdktf deploy");
  await cdktf(project, folder, "deploy", "--outputs-file", "outputs.json");
  const deployed = { lab, project, folder };
  await showKubectl(deployed, "get nodes");
  const url = await showApp(deployed);
  if (example === TOUR) await tour(deployed, site, url);
  if (keep) {
    const inLab = `npm run -s lab -- run --project ${project.name} --`;
    heading("The cluster stays up. Its addresses exist only in the lab, so run commands through it");
    console.log(`${inLab} kubectl --kubeconfig "${join(folder, "kubeconfig")}" get pods -A`);
    console.log(`${inLab} curl -s ${url}`);
    console.log(`npm run -s lab -- purge --project ${project.name}    # removes this cluster`);
    console.log("npm run -s lab -- down    # removes the lab with everything in it");
    return;
  }
  heading("cdktf destroy");
  await cdktf(project, folder, "destroy");
  const left = await project.inventory();
  if (left.length > 0) throw new Error(`Destroy left: ${left.map(({ kind, name }) => `${kind} ${name}`).join(", ")}`);
  await rm(folder, { recursive: true });
  heading("Nothing is left in the project");
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { keep: { type: "boolean" }, tour: { type: "boolean" } } });
  const [keep, example] = [values.keep ?? false, values.tour ? TOUR : QUICKSTART];
  heading("Starting the lab");
  const [lab] = await Promise.all([startLab({ keep, parts: example.parts, log: console.log }), tool("kubectl")]);
  try {
    await demo(lab, example, keep);
  } finally {
    if (!keep) await lab.release();
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
