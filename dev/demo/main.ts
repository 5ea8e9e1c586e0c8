// Deploys examples/quickstart in the lab with the real cdktf, shows it working, and destroys it.
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Lab, type Project, startLab } from "../lab";
import { until } from "../lab/until";
import { cacheDirectory, tool } from "../tools";
import { cdktf, prepareFolder } from "./example";

const USAGE = "Usage: npm run demo [-- --keep]";
const startedAt = Date.now();

function heading(text: string): void {
  console.log(`\n== ${text} (${Math.round((Date.now() - startedAt) / 1000)} s)`);
}

async function show(lab: Lab, project: Project, folder: string): Promise<string> {
  heading("kubectl get nodes");
  const kubectl = ["--kubeconfig", join(folder, "kubeconfig"), "--cache-dir", join(folder, "kubectl")];
  console.log((await project.run(await tool("kubectl"), [...kubectl, "get", "nodes"])).stdout.trimEnd());
  const outputs = JSON.parse(await readFile(join(folder, "outputs.json"), "utf8")) as { quickstart: { url: string } };
  const { url } = outputs.quickstart;
  heading(`curl ${url}`);
  const page = await until("the app to answer through the load balancer", 60_000, async () => {
    const reply = await lab.fetch(url).catch(() => undefined);
    return reply?.status === 200 && reply.body;
  });
  console.log(page.trimEnd());
  return url;
}

async function demo(lab: Lab, keep: boolean): Promise<void> {
  const project = await lab.newProject("demo");
  const folder = join(cacheDirectory(), "demo", project.name);
  // The demo binds no claim, so it does without the CSI sidecars and their build.
  await prepareFolder(folder, "quickstart", { ...(await lab.add("flannel")), cloudProvider: { csi: false } });
  heading("cdktf deploy");
  await cdktf(project, folder, "deploy", "--outputs-file", "outputs.json");
  const url = await show(lab, project, folder);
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

async function main(args: readonly string[]): Promise<void> {
  const unknown = args.find((arg) => arg !== "--keep");
  if (unknown !== undefined) throw new Error(`Unknown argument ${unknown}. ${USAGE}`);
  const keep = args.length > 0;
  heading("Starting the lab");
  const [lab] = await Promise.all([startLab({ keep, parts: ["flannel"], log: console.log }), tool("kubectl")]);
  try {
    await demo(lab, keep);
  } finally {
    if (!keep) await lab.release();
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
