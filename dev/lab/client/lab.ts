import { randomBytes } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";
import { terraformEnvironment } from "../../tools";
import { buildAssets } from "../build/assets";
import { type Log, pruneCache } from "../build/cache";
import { PASSWORD } from "../constants";
import { prepareHost, whyLabCannotRun } from "../host";
import { type Fetch, Session } from "../openstack";
import { statePath } from "../paths";
import type { Lab, Project, StartOptions } from "../types";
import { until } from "../until";
import { call, labIsThere } from "./control";
import { launch } from "./launch";
import { buildParts, serveParts } from "./parts";
import { type LabContext, LabProject } from "./project";
import { publish, unpublish } from "./published";

const MEMBER_ROLES = ["member", "load-balancer_member"];

// Jest would add a stack trace to each line of the console.
const logToStandardError: Log = (line) => void process.stderr.write(`${line}\n`);

const fetchOutside: Fetch = (url, options) => call("fetch", url, options);

/** Builds what is missing and starts the lab, or attaches to the one that is running. */
export async function startLab(options: StartOptions = {}): Promise<Lab> {
  const { keep = false, parts = ["csi-sidecars"], log = () => undefined } = options;
  const lab = (await attachLab()) ?? (await buildAndLaunch(keep, log));
  await serveParts(await buildParts(parts, log), lab.props);
  return lab;
}

async function buildAndLaunch(keep: boolean, log: Log): Promise<Lab> {
  await prepareHost(log);
  const [assets] = await Promise.all([buildAssets(log), terraformEnvironment()]);
  log("Starting OpenStack");
  const startedHere = await launch(assets, keep);
  if (startedHere)
    await pruneCache([assets.cloudRoot, assets.cloudSeed, assets.nodeImage, assets.imageStore, assets.mirror]);
  return connect(startedHere);
}

/** The running lab, if there is one. */
export async function attachLab(): Promise<Lab | undefined> {
  const refusal = whyLabCannotRun();
  if (refusal) throw new Error(refusal);
  if (!(await labIsThere())) return undefined;
  return connect(false).catch(async (error: unknown) => {
    // It was only cleaning up.
    if (await labIsThere()) throw error;
    return undefined;
  });
}

/** Returns once nothing of the lab is left but its cache and its last logs. */
export async function stopLab(): Promise<void> {
  if (!(await labIsThere())) return;
  // Fails if the lab is ending already; the wait below tells whether it did.
  await call("stop").catch(() => undefined);
  await until("the lab to stop", 120_000, async () => !(await labIsThere()));
}

/** Gives a running lab the current supervisor and images. Its cloud and its servers keep running. */
export async function reloadLab(log: (line: string) => void): Promise<void> {
  const { supervisorPid } = await call("status");
  await call("reload", await buildAssets(log));
  await until("the new supervisor", 120_000, async () => {
    const status = await call("status").catch(() => undefined);
    return status !== undefined && status.supervisorPid !== supervisorPid;
  });
}

async function connect(startedHere: boolean): Promise<Lab> {
  const { pid, props } = await call("status");
  const [admin, environment] = await Promise.all([Session.logIn(fetchOutside, "admin"), terraformEnvironment()]);
  const context: LabContext = { pid, admin, terraformEnvironment: environment };
  const project = async (name: string, user = name): Promise<Project> =>
    LabProject.open(context, await Session.logIn(fetchOutside, name, user), name, user);
  const raceSwitch = statePath("cloud/scheduling-race");
  return {
    props,
    startedHere,
    add: async (...names) => serveParts(await buildParts(names, logToStandardError), props),
    project,
    admin: () => project("admin"),
    newProject: async (prefix = "test") => project(await createProject(admin, prefix)),
    async newColleague({ id, name }) {
      const user = uniqueName("colleague");
      await createMember(admin, user, id);
      return project(name, user);
    },
    publish,
    unpublish,
    fetch: (url, options = {}) => fetchOutside(url, options),
    setSchedulingRace: (enabled) => (enabled ? writeFile(raceSwitch, "") : rm(raceSwitch, { force: true })),
    holdServersIn: (status) => writeFile(statePath("cloud/held-status"), status ?? ""),
    async setOptions(service, options) {
      // The rename keeps the service from reading half a file.
      const path = statePath(`cloud/options-${service}.json`);
      await writeFile(`${path}.new`, JSON.stringify(options));
      await rename(`${path}.new`, path);
    },
    release: () => (startedHere ? stopLab() : Promise.resolve()),
    stop: stopLab,
  };
}

const uniqueName = (prefix: string): string =>
  `${prefix.replace(/[^\w-]/g, "-").slice(0, 50)}-${randomBytes(3).toString("hex")}`;

async function create(admin: Session, kind: string, fields: object): Promise<string> {
  const body = { [kind]: { domain_id: "default", ...fields } };
  return (await admin.request<Record<string, { id: string }>>("identity", "POST", `/${kind}s`, body))[kind]?.id ?? "";
}

async function createMember(admin: Session, name: string, projectId: string): Promise<void> {
  const userId = await create(admin, "user", { name, password: PASSWORD });
  const { roles } = await admin.request<{ roles: { id: string; name: string }[] }>("identity", "GET", "/roles");
  for (const role of roles.filter((each) => MEMBER_ROLES.includes(each.name))) {
    await admin.request("identity", "PUT", `/projects/${projectId}/users/${userId}/roles/${role.id}`);
  }
}

async function createProject(admin: Session, prefix: string): Promise<string> {
  const name = uniqueName(prefix);
  await createMember(admin, name, await create(admin, "project", { name }));
  return name;
}
