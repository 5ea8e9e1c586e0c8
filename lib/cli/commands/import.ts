import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type Bundle, parseBundle } from "../../openstack/import/bundle";
import { importCluster } from "../../openstack/import/import";
import { findCluster } from "../../openstack/import/stack";
import { InputError } from "../../util/input-error";
import { decodeText } from "../../util/text-file";
import { log, logToStderr } from "../log";
import { CLOUD_OPTION, parseNamed, STACK_OPTION } from "./options";

const COMMAND = {
  name: "import",
  description:
    "Adopts a cluster into a fresh state, or what a killed deploy left outside its state. It changes nothing in the\n" +
    "cloud, and can be run again. Exits with 1 if something must be settled before the next deploy.",
  options: {
    ...STACK_OPTION,
    ...CLOUD_OPTION,
    bundle: { value: "FILE", help: "What `export` wrote; - is standard input. A fresh state needs it" },
  },
} as const;

async function readBundle(path: string, name: string): Promise<Bundle> {
  const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch(() => {
    throw new InputError(`--bundle: cannot read "${path}"; name the file that \`kube-cluster export\` wrote`);
  });
  return parseBundle(decodeText(bytes), name);
}

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const { name, cloud } = values;
  const stack = findCluster(name, values.dir);
  const bundle = values.bundle === undefined ? undefined : await readBundle(values.bundle, name);

  const { adopted, missing, problems } = await importCluster({ name, stack, cloud, bundle, log });
  for (const path of missing) log(`not found, so the next deploy makes it: ${path}`);
  for (const problem of problems) logToStderr(problem);
  const next = values.bundle === undefined ? "Deploy or destroy next." : "Deploy next.";
  log(`Resources added to the state: ${adopted}. ${problems.length > 0 ? "Settle the above first." : next}`);
  return problems.length > 0 ? 1 : 0;
}
