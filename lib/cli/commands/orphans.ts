import type { OpenStack } from "../../openstack/api";
import { deleteLeftovers } from "../../openstack/orphans/delete-leftovers";
import { describeGap, takeInventory } from "../../openstack/orphans/inventory";
import { describeLeftover } from "../../openstack/orphans/leftovers";
import { findOrphans, type Orphan, type OrphanQuery } from "../../openstack/orphans/orphans";
import { InputError } from "../../util/input-error";
import type { StepOptions } from "../../util/step-options";
import { log, logToStderr } from "../log";
import { CLOUD_OPTION, durationOption, parseNamed } from "./options";
import { reachRegions, type Regions } from "./orphans-regions";

const COMMAND = {
  name: "orphans",
  description:
    "Lists what Kubernetes made in OpenStack for clusters of this name. Nothing is deleted without --delete, and\n" +
    "nothing of a cluster that still has a fixed server or an etcd volume. The exception is a trial server that a\n" +
    "killed resize left. Exits with 1 if a check or a deletion failed.",
  options: {
    ...CLOUD_OPTION,
    region: { value: "NAME", help: "Default: OS_REGION_NAME, the cloud's region_name, or the catalog's first" },
    id: { value: "ID", help: "Only the cluster with this id. Default: every cluster of that name" },
    delete: { help: "Delete what is listed as an orphan" },
    also: { value: "ID,...", list: true, help: "Count these, which are in doubt, as orphans. `all` needs --id" },
    timeout: { value: "DURATION", help: "For deleting, and for waiting out a busy cloud. Default: 10m" },
    json: { help: "Print the list as JSON" },
  },
} as const;

const STATES = { delete: "orphan", doubt: "in-doubt", keep: "in-use" };

function describe(orphan: Orphan): string {
  const line = `${orphan.clusterId}  ${STATES[orphan.decision].replace("-", " ").padEnd(8)}  ${describeLeftover(orphan)}`;
  return orphan.reason ? `${line}: ${orphan.reason}` : line;
}

function asJson({ clusterId, kind, id, name, decision, reason = "" }: Orphan): object {
  return { clusterId, kind: kind.toLowerCase().replace(" ", "-"), id, name, state: STATES[decision], reason };
}

function checkQuery({ id, given = [] }: OrphanQuery): void {
  if (id !== undefined && !/^[0-9a-f]{12}$/.test(id)) {
    throw new InputError(`--id: "${id}" is not a cluster's id; give the 12 digits of the list's first column`);
  }
  if (given.includes("all") && id === undefined) {
    throw new InputError("--also: all would cover what every earlier cluster of this name retained; add --id");
  }
}

interface Report {
  readonly orphans: readonly Orphan[];
  readonly problems: readonly string[];
  /** What was not looked for, although nothing failed. */
  readonly skipped: readonly string[];
}

async function list(cloud: OpenStack, query: OrphanQuery): Promise<Report> {
  const inventory = await takeInventory(cloud);
  const problems = inventory.gaps.map(describeGap);
  return { orphans: findOrphans(query, inventory), problems, skipped: inventory.absences };
}

async function deleteOrphans(cloud: OpenStack, query: OrphanQuery, options: StepOptions): Promise<Report> {
  let orphans: Orphan[] = [];
  const { problems, absences } = await deleteLeftovers(cloud, (now) => (orphans = findOrphans(query, now)), options);
  return { orphans, problems, skipped: absences };
}

async function inEach(regions: Regions, work: (cloud: OpenStack) => Promise<Report>): Promise<Report> {
  const reports = await Promise.all(regions.clouds.map(work));
  return {
    orphans: reports.flatMap(({ orphans }) => orphans),
    problems: [regions, ...reports].flatMap(({ problems }) => problems),
    skipped: [regions, ...reports].flatMap(({ skipped }) => skipped),
  };
}

function checkGiven({ given = [] }: OrphanQuery, { orphans, problems }: Report): void {
  const stray = given.find(
    (id) => id !== "all" && !orphans.some((each) => each.id === id && each.decision === "delete"),
  );
  if (!stray) return;
  if (problems.length > 0)
    throw new Error(`--also: cannot tell whether "${stray}" is in doubt: ${problems.join("; ")}`);
  throw new InputError(`--also: "${stray}" is not listed as in doubt; run without --also to see the list`);
}

function describeNothing(name: string, clouds: readonly OpenStack[], { skipped }: Report): string {
  const regions = clouds.flatMap(({ region }) => region ?? []).join(" and ");
  const place = `project ${clouds[0]?.projectId ?? ""}${regions && `, region ${regions}`}`;
  return skipped.length > 0
    ? `What could be checked in ${place} holds nothing that Kubernetes made for a cluster named "${name}".`
    : `Found nothing that Kubernetes made for a cluster named "${name}" in this project. Looked in ${place}.`;
}

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const query = { name: values.name, id: values.id, given: values.also };
  checkQuery(query);
  const options = { deadline: Date.now() + durationOption("timeout", values.timeout ?? "10m"), log: logToStderr };
  const regions = await reachRegions(values, options);
  const listAll = (): Promise<Report> => inEach(regions, (cloud) => list(cloud, query));

  if (values.delete && query.given?.some((id) => id !== "all")) checkGiven(query, await listAll());
  const report = await (values.delete ? inEach(regions, (cloud) => deleteOrphans(cloud, query, options)) : listAll());
  if (!values.delete) checkGiven(query, report);
  const { orphans, problems, skipped } = report;

  if (values.json) log(JSON.stringify({ items: orphans.map(asJson), problems, skipped }, null, 2));
  else for (const orphan of orphans) log(describe(orphan));
  for (const line of [...problems, ...skipped]) logToStderr(line);
  if (orphans.length + problems.length === 0) logToStderr(describeNothing(query.name, regions.clouds, report));
  if (!values.delete && orphans.some(({ decision }) => decision === "delete"))
    logToStderr("Add --delete to delete the orphans.");
  if (orphans.some(({ decision }) => decision === "doubt"))
    logToStderr("To delete what is in doubt, add --delete --also ID.");
  return problems.length > 0 ? 1 : 0;
}
