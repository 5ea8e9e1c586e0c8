// Reads and writes the folder in which `kube-cluster init` runs, and keeps what the user has there.
import { existsSync, lstatSync, writeFileSync } from "node:fs";
import { gitignoreWith } from "../../openstack/init/app-files";
import { InputError } from "../../util/input-error";
import { orUndefined } from "../../util/or-undefined";
import { readTextFile } from "../../util/text-file";
import { log } from "../log";

interface Manifest {
  readonly dependencies?: object;
  readonly devDependencies?: object;
}

/** Returns the names of the packages that package.json has. */
export function readDependencies(): string[] {
  // Without it, npm would install into a parent folder's project.
  if (!existsSync("package.json"))
    throw new InputError("this folder has no package.json; run `npm init -y` and install cdktf-kube-cluster here");
  const text = readTextFile("package.json");
  const manifest = orUndefined(() => JSON.parse(text) as Manifest | null);
  if (!manifest) throw new InputError("package.json is not valid JSON, so nothing was written; correct it");
  return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
}

/** A file with the same text is accepted, so that an interrupted run can be repeated. A broken link is not. */
function isTaken(name: string, text: string): boolean {
  if (existsSync(name)) return readTextFile(name) !== text;
  return lstatSync(name, { throwIfNoEntry: false }) !== undefined;
}

export function readGitignore(): string {
  if (lstatSync(".gitignore", { throwIfNoEntry: false })?.isSymbolicLink())
    throw new InputError(
      ".gitignore is a symbolic link, which git does not read, so nothing was written; replace it with a copy",
    );
  const text = existsSync(".gitignore") ? readTextFile(".gitignore") : "";
  // The file is written back, which would change any byte that could not be decoded.
  if (text.includes("\uFFFD"))
    throw new InputError(".gitignore is not UTF-8, so nothing was written; save it as UTF-8");
  return text;
}

export function writeApp(files: Readonly<Record<string, string>>, gitignore: string): void {
  const taken = Object.entries(files).flatMap(([name, text]) => (isTaken(name, text) ? [name] : []));
  if (taken.length > 0)
    throw new InputError(`this folder already has ${taken.join(", ")}, so nothing was written; use an empty folder`);
  writeFileSync(".gitignore", gitignoreWith(gitignore));
  for (const [name, text] of Object.entries(files)) writeFileSync(name, text);
  log(`Wrote ${Object.keys(files).join(", ")} and .gitignore.`);
}
