import { InputError } from "../input-error";
import { findOrphans, type Orphan, type OrphanQuery } from "../lifecycle/orphans";
import { describeGap, takeInventory } from "../lifecycle/orphans/inventory";
import { describeLeftover } from "../lifecycle/orphans/judge";
import { sweep } from "../lifecycle/orphans/sweep";
import { chooseLogin, OpenStack } from "../openstack/api";
import { CLOUD_OPTION, parseNamed } from "./named-command";
import { durationOption } from "./options";

const COMMAND = {
  name: "orphans",
  description:
    "Lists what Kubernetes made in OpenStack for clusters of this name. Nothing is deleted without --delete, and\n" +
    "nothing of a cluster that still has a server or an etcd volume. Exits with 1 if a check or a deletion failed.",
  options: {
    ...CLOUD_OPTION,
    id: { value: "ID", help: "Only the cluster with this id. Default: every cluster of that name" },
    delete: { help: "Delete what is listed as an orphan" },
    also: { value: "ID,...", list: true, help: "Count these, which are in doubt, as orphans. `all` needs --id" },
    timeout: { value: "DURATION", help: "For --delete. Default: 10m" },
    json: { help: "Print the list as JSON" },
  },
} as const;

const STATES = { delete: "orphan", doubt: "in-doubt", keep: "in-use" };

const tell = (line: string): void => void process.stderr.write(`${line}\n`);

function describe(orphan: Orphan): string {
  const line = `${orphan.clusterId}  ${STATES[orphan.fate].replace("-", " ").padEnd(8)}  ${describeLeftover(orphan)}`;
  return orphan.reason ? `${line}: ${orphan.reason}` : line;
}

function asJson({ clusterId, kind, id, name, fate, reason = "" }: Orphan): object {
  return { clusterId, kind: kind.toLowerCase().replace(" ", "-"), id, name, state: STATES[fate], reason };
}

function checkQuery({ id, given = [] }: OrphanQuery): void {
  if (id !== undefined && !/^[0-9a-f]{12}$/.test(id)) {
    throw new InputError(`--id: "${id}" is not a cluster's id; give the 12 digits of the list's first column`);
  }
  if (given.includes("all") && id === undefined) {
    throw new InputError("--also: all would cover what every earlier cluster of this name retained; add --id");
  }
}

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const query = { name: values.name, id: values.id, given: values.also };
  checkQuery(query);
  const deadline = Date.now() + durationOption("timeout", values.timeout ?? "10m");
  const cloud = await OpenStack.connect(chooseLogin(values.cloud));

  const inventory = await takeInventory(cloud);
  let orphans = findOrphans(query, inventory);
  let problems: readonly string[] = inventory.gaps.map(describeGap);
  const stray = query.given?.find(
    (id) => id !== "all" && !orphans.some((each) => each.id === id && each.fate === "delete"),
  );
  if (stray) throw new InputError(`--also: "${stray}" is not listed as in doubt; run without --also to see the list`);
  if (values.delete) {
    ({ problems } = await sweep(cloud, (now) => (orphans = findOrphans(query, now)), { deadline, log: tell }));
  }

  const lines = values.json
    ? [JSON.stringify({ items: orphans.map(asJson), problems }, null, 2)]
    : orphans.map(describe);
  for (const line of lines) process.stdout.write(`${line}\n`);
  for (const problem of problems) tell(problem);
  if (orphans.length + problems.length === 0)
    tell(`Found nothing that Kubernetes made for a cluster named "${query.name}" in this project.`);
  if (!values.delete && orphans.some(({ fate }) => fate === "delete")) tell("Add --delete to delete the orphans.");
  if (orphans.some(({ fate }) => fate === "doubt")) tell("To delete what is in doubt, add --delete --also ID.");
  return problems.length > 0 ? 1 : 0;
}
