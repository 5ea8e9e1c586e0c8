import { spawnSync } from "node:child_process";
import { SUPPORTED_MINORS } from "../../addons/binaries";
import { PINS } from "../../addons/pinned-releases";
import type { Framework } from "../../model/entry-points";
import { appFiles, FIRST_COMMAND, packagesToInstall } from "../../openstack/init/app-files";
import { chooseForCloud } from "../../openstack/init/cloud-choices";
import { InputError } from "../../util/input-error";
import { MAX_CLUSTER_NAME_LENGTH, shortNameRule } from "../../util/short-name";
import { compareVersions } from "../../util/version";
import { log } from "../log";
import { connectToCloud } from "./connect-to-cloud";
import { readDependencies, readGitignore, writeApp } from "./init-folder";
import { answersFrom } from "./init-questions";
import { CLOUD_OPTION, parseNamed } from "./options";

const NODE_FOR_CDKTN = "22.19.0";
const NEWEST_MINOR = SUPPORTED_MINORS.at(-1) ?? "";

const COMMAND = {
  name: "init",
  description:
    "Writes an app for one cluster into the current folder, and installs what deploying it needs.\n" +
    "It asks for an image, a flavor and a network if the cloud has several. It changes nothing in the cloud.",
  options: {
    ...CLOUD_OPTION,
    image: { value: "NAME", needs: "a name or an id", help: "A Flatcar or Fedora CoreOS image, by name or id" },
    flavor: { value: "NAME", needs: "a name or an id", help: "The flavor of every node, by name or id" },
    "external-network": { value: "NAME", needs: "a name or an id", help: "The network of floating IPs, by name or id" },
    "control-planes": { value: "COUNT", help: "1, 3 or 5. Default: 1" },
    workers: { value: "COUNT", help: "From 1 to 250. Default: 2" },
    "kubernetes-version": { value: "VERSION", help: `A minor or a pinned release. Default: ${NEWEST_MINOR}` },
    framework: { value: "NAME", help: `cdktn or cdktf. Default: cdktn, or cdktf before Node.js ${NODE_FOR_CDKTN}` },
    "no-install": { help: "Print the npm command, and do not run it" },
  },
} as const;

function oneOf<Value extends string>(option: string, text: string, allowed: readonly Value[]): Value {
  const value = allowed.find((each) => each === text);
  if (value !== undefined) return value;
  throw new InputError(`--${option}: "${text}" is not valid; use one of ${allowed.join(", ")}`);
}

function kubernetesVersion(text: string): string {
  return Object.hasOwn(PINS.kubernetes, text) ? text : oneOf("kubernetes-version", text, SUPPORTED_MINORS);
}

/** The default `podCidr` has addresses for 256 nodes. */
function workerCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 250) return Number(text);
  throw new InputError(`--workers: "${text}" is not valid; use a number from 1 to 250`);
}

function chooseFramework(given: string | undefined): Framework {
  const runsCdktn = compareVersions(process.versions.node, NODE_FOR_CDKTN) >= 0;
  const framework = oneOf("framework", given ?? (runsCdktn ? "cdktn" : "cdktf"), ["cdktn", "cdktf"]);
  const reason = `cdktn needs Node.js ${NODE_FOR_CDKTN} or later, and this is ${process.versions.node}`;
  if (framework === "cdktn" && !runsCdktn) throw new InputError(`--framework: ${reason}; update it, or use cdktf`);
  if (given === undefined && !runsCdktn) log(`The app will use cdktf, because ${reason}.`);
  return framework;
}

function install(npmArgs: readonly string[]): void {
  const command = `npm ${npmArgs.join(" ")}`;
  log(command);
  // Windows starts npm only through a shell.
  const { status } = spawnSync("npm", npmArgs, { stdio: "inherit", shell: process.platform === "win32" });
  if (status !== 0) throw new Error(`the app is written, but npm failed. Run it again: ${command}`);
}

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const { name, cloud } = values;
  const { pattern, complaint } = shortNameRule(MAX_CLUSTER_NAME_LENGTH);
  if (!pattern.test(name)) throw new InputError(`"${name}" ${complaint}`);
  const version = kubernetesVersion(values["kubernetes-version"] ?? NEWEST_MINOR);
  const controlPlanes = Number(oneOf("control-planes", values["control-planes"] ?? "1", ["1", "3", "5"]));
  const workers = workerCount(values.workers ?? "2");
  const dependencies = readDependencies();
  const gitignore = readGitignore();
  const framework = chooseFramework(values.framework);

  const choices = await chooseForCloud(await connectToCloud(cloud), answersFrom(values));
  if (controlPlanes > 1 && choices.loadBalancer?.provider === "none")
    throw new InputError(
      `--control-planes: ${controlPlanes} need a load balancer, but the cloud has no Octavia; use 1`,
    );
  writeApp(appFiles({ framework, name, version, controlPlanes, workers, cloud, ...choices }), gitignore);

  const npmArgs = ["install", ...packagesToInstall(framework, dependencies)];
  if (!values["no-install"]) install(npmArgs);
  const steps = [
    ...(values["no-install"] ? [`npm ${npmArgs.join(" ")}`] : []),
    `npx ${framework} deploy`,
    FIRST_COMMAND,
  ];
  log(["Read main.ts, and then create the cluster:", ...steps.map((step) => `  ${step}`)].join("\n"));
  return 0;
}
