import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { parseArgs } from "node:util";
import { terraformEnvironment, tool } from "../tools";
import { type CommandLine, exitStatus, hostEnvironment, outsideCommand } from "./client/commands";
import { call } from "./client/control";
import { attachLab, reloadLab, startLab, stopLab } from "./client/lab";
import { onlyOne } from "./client/project";
import { commandInServer } from "./client/server";
import { whyLabCannotRun } from "./host";
import { type PartName, PARTS } from "./parts";
import { labCache, statePath } from "./paths";
import type { Lab, Project, ProjectSettings } from "./types";

const USAGE = `Usage: npm run -s lab -- COMMAND [--project NAME]

  up [--keep]               start the lab; without --keep it ends with this command
  down                      stop it and remove everything in it
  status                    list its servers and problems
  reload                    take up a changed supervisor or image; servers keep running
  props [PART...]           print the props that a cluster needs here; build and serve these parts for it
  new-project [PREFIX]      make a project and print its name
  run -- COMMAND...         run a command outside the cloud, as the project's user
  exec SERVER -- COMMAND... run a command in a server
  console SERVER            print a server's console
  inventory | purge         list, or delete, everything in the project
  configure JSON            change the project's settings, e.g. '{"unbooted":true}'

The project is --project, else $LAB_PROJECT, else demo. A server is found in any project unless one is named.
The parts are ${Object.keys(PARTS).join(", ")}.`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: "boolean" }, project: { type: "string" }, help: { type: "boolean" } },
});
const [commandName = "", ...operands] = positionals;
const projectName = flags.project ?? process.env.LAB_PROJECT;

const COMMANDS: Readonly<Record<string, () => Promise<void>>> = {
  async up() {
    const lab = await startLab({ keep: flags.keep, log: console.error });
    console.error(lab.startedHere ? "The lab is up." : "The lab was running already.");
    if (!lab.startedHere || flags.keep) return;
    console.error("Press Ctrl-C to stop it.");
    setInterval(() => undefined, 2 ** 30);
  },
  down: stopLab,
  async status() {
    const { servers, problems } = await call("status");
    console.log(`The lab is up. Logs: ${labCache("lab.log")} and ${statePath("cloud/log")}`);
    if (servers.length > 0) console.table(servers);
    for (const problem of problems) console.log(`Problem: ${problem}`);
  },
  reload: () => reloadLab(console.error),
  async props() {
    const unknown = operands.find((name) => !Object.hasOwn(PARTS, name));
    if (unknown !== undefined)
      throw new Error(`There is no part ${unknown}. Choose from ${Object.keys(PARTS).join(", ")}.`);
    console.log(JSON.stringify(await (await runningLab()).add(...(operands as PartName[])), null, 2));
  },
  "new-project": async () => console.log((await (await runningLab()).newProject(operands[0])).name),
  async run() {
    const [project, terraform, kubectl] = await Promise.all([chosenProject(), terraformEnvironment(), tool("kubectl")]);
    const PATH = [terraform.PATH, dirname(kubectl)].join(delimiter);
    const env = { ...hostEnvironment(), ...terraform, ...project.env, PATH, KUBECONFIG: process.env.KUBECONFIG };
    runAttached(outsideCommand((await call("status")).pid, required(operands)), env);
  },
  exec: async () =>
    runAttached(await commandInServer(await chosenServerId(), required(operands.slice(1))), process.env),
  console: async () => console.log(readFileSync(statePath("cloud/consoles", `${await chosenServerId()}.log`), "utf8")),
  inventory: async () => console.table(await (await chosenProject()).inventory()),
  purge: async () => (await chosenProject()).purge(),
  configure: async () => (await chosenProject()).configure(JSON.parse(required(operands).join(" ")) as ProjectSettings),
};

function required(words: readonly string[]): readonly string[] {
  if (words.length === 0) throw new Error(USAGE);
  return words;
}

async function runningLab(): Promise<Lab> {
  const lab = await attachLab();
  if (!lab) throw new Error("The lab is not running.");
  return lab;
}

async function chosenProject(): Promise<Project> {
  return (await runningLab()).project(projectName ?? "demo");
}

async function chosenServerId(): Promise<string> {
  const projectId = projectName === undefined ? undefined : (await chosenProject()).id;
  const servers = (await call("status")).servers.filter((server) => !projectId || server.projectId === projectId);
  return onlyOne("server", required(operands)[0] ?? "", servers).id;
}

function runAttached([program, ...args]: CommandLine, env: NodeJS.ProcessEnv): void {
  // Ctrl-C is for the command, which may want to finish what it is doing.
  process.on("SIGINT", () => undefined);
  const { status, signal } = spawnSync(program, args, { stdio: "inherit", env });
  process.exitCode = exitStatus(status, signal);
}

async function main(): Promise<void> {
  if (flags.help) return console.log(USAGE);
  // npm starts a script in the checkout, but the user's paths are from where they are.
  process.chdir(process.env.npm_lifecycle_event === "lab" ? (process.env.INIT_CWD ?? ".") : ".");
  const command = COMMANDS[commandName];
  if (!command) throw new Error(USAGE);
  const refusal = whyLabCannotRun();
  if (refusal) throw new Error(refusal);
  await command();
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
