// Deploys examples/quickstart in the lab with the real cdktf, shows it working, and destroys it.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Lab, type Project, startLab } from "../lab";
import { until } from "../lab/until";
import { cacheDirectory, tool } from "../tools";
import { essentials } from "./essentials";

const ROOT = join(__dirname, "../..");
const BIN = join(ROOT, "node_modules/.bin");
const USAGE = "Usage: npm run demo [-- --keep]";
const startedAt = Date.now();

function heading(text: string): void {
  console.log(`\n== ${text} (${Math.round((Date.now() - startedAt) / 1000)} s)`);
}

/** A folder like a user's own: cdktf.json names the example, and site.json describes the cloud. */
async function prepareFolder(lab: Lab, project: Project): Promise<string> {
  const folder = join(cacheDirectory(), "demo", project.name);
  const config = JSON.parse(await readFile(join(ROOT, "cdktf.json"), "utf8")) as object;
  const app = [join(BIN, "tsx"), join(ROOT, "examples/quickstart/main.ts")]
    .map((path) => JSON.stringify(path))
    .join(" ");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "cdktf.json"), JSON.stringify({ ...config, app }));
  await writeFile(join(folder, "site.json"), JSON.stringify(lab.props));
  return folder;
}

async function cdktf(project: Project, cwd: string, command: string, ...more: string[]): Promise<void> {
  heading(`cdktf ${command}`);
  // The lab's providers come from a mirror, which cdktf cannot lock.
  const args = [command, "--auto-approve", "--skip-provider-lock", "--no-color", ...more];
  const { code, output } = await project.run(join(BIN, "cdktf"), args, {
    cwd,
    check: false,
    onOutput: essentials(console.log),
  });
  if (code !== 0) throw new Error(`cdktf ${command} failed:\n${output.split("\n").slice(-60).join("\n")}`);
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
  const folder = await prepareFolder(lab, project);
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
  const [lab] = await Promise.all([startLab({ keep, log: console.log }), tool("kubectl")]);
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
