import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { constants, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { stringify } from "yaml";
import { ENDPOINTS, PASSWORD } from "../constants";
import type { Session } from "../openstack";
import { statePath } from "../paths";
import type {
  InventoryItem,
  Project,
  ProjectSettings,
  RunOptions,
  RunResult,
  Server,
  Service,
  SpawnOptions,
} from "../types";
import { finish, hostEnvironment, outsideCommand } from "./commands";
import { call } from "./control";
import { inventory, purge } from "./inventory";
import { LabServer } from "./server";

/** What the projects of one lab share. */
export interface LabContext {
  readonly pid: number;
  readonly admin: Session;
  readonly terraformEnvironment: Readonly<Record<string, string>>;
}

export class LabProject implements Project {
  readonly id: string;
  readonly userId: string;

  private constructor(
    private readonly lab: LabContext,
    private readonly session: Session,
    readonly name: string,
    readonly env: Readonly<Record<string, string>>,
  ) {
    this.id = session.projectId;
    this.userId = session.userId;
  }

  static async open(lab: LabContext, session: Session, name: string, user: string): Promise<LabProject> {
    const auth = {
      auth_url: ENDPOINTS.identity,
      username: user,
      password: PASSWORD,
      project_name: name,
      user_domain_name: "Default",
      project_domain_name: "Default",
    };
    const file = statePath("projects", user, "clouds.yaml");
    await mkdir(dirname(file), { recursive: true });
    // Overwritten in place and with the same text, since a running Terraform may be reading it.
    const flag = constants.O_WRONLY | constants.O_CREAT;
    await writeFile(
      file,
      stringify({ clouds: { lab: { auth, region_name: "RegionOne", identity_api_version: "3" } } }),
      { flag },
    );
    return new LabProject(lab, session, name, { OS_CLOUD: "lab", OS_CLIENT_CONFIG_FILE: file });
  }

  spawn(command: string, args: readonly string[] = [], options: SpawnOptions = {}): ChildProcessWithoutNullStreams {
    const [program, ...rest] = outsideCommand(this.lab.pid, [command, ...args]);
    const env = { ...hostEnvironment(), ...this.lab.terraformEnvironment, ...this.env, ...options.env };
    return spawn(program, rest, { cwd: options.cwd, detached: options.detached, env });
  }

  run(command: string, args: readonly string[] = [], options: RunOptions = {}): Promise<RunResult> {
    const child = this.spawn(command, args, { detached: options.timeoutMs !== undefined, ...options });
    return finish(child, [command, ...args].join(" "), options);
  }

  request<Reply = unknown>(service: Service, method: string, path: string, body?: unknown): Promise<Reply> {
    return this.session.request<Reply>(service, method, path, body);
  }

  inventory(): Promise<InventoryItem[]> {
    return inventory(this.session);
  }

  async purge(): Promise<void> {
    await purge(this.session);
    await call("settle");
  }

  async server(name: string): Promise<Server> {
    const { servers } = await this.request<{ servers: Named[] }>("compute", "GET", "/servers");
    return LabServer.load(this.lab.admin, onlyOne("server", name, servers).id);
  }

  configure(settings: ProjectSettings): Promise<void> {
    return call("configure", this.id, settings);
  }

  async wipeVolume(volume: string): Promise<void> {
    const { volumes } = await this.request<{ volumes: Named[] }>("volume", "GET", "/volumes");
    await call("wipeVolume", onlyOne("volume", volume, volumes).id);
  }
}

interface Named {
  readonly id: string;
  readonly name: string;
}

export function onlyOne<Item extends Named>(kind: string, nameOrId: string, items: readonly Item[]): Item {
  const [match, ...others] = items.filter(({ id, name }) => id === nameOrId || name === nameOrId);
  if (match && others.length === 0) return match;
  const known = items.map(({ id, name }) => `${name} (${id})`).join(", ") || "none";
  throw new Error(`${match ? "More than one" : "No"} ${kind} is called ${nameOrId}. There are: ${known}.`);
}
