import { spawn } from "node:child_process";
import type { Session } from "../openstack";
import type { ExecOptions, RunResult, Server } from "../types";
import { until } from "../until";
import { type CommandLine, finish, serverCommand } from "./commands";
import { call } from "./control";

interface NovaDetails {
  readonly id: string;
  readonly name: string;
  readonly status: string;
  readonly addresses: Record<string, { addr: string; "OS-EXT-IPS:type": string }[]>;
  readonly "OS-EXT-SRV-ATTR:host": string;
  readonly "OS-EXT-SRV-ATTR:user_data": string | null;
  readonly "OS-EXT-AZ:availability_zone": string;
  readonly "OS-EXT-STS:task_state": string | null;
}

/** Waits until the server runs systemd. */
export async function commandInServer(serverId: string, command: readonly string[]): Promise<CommandLine> {
  const initPid = await until(
    `server ${serverId} to boot`,
    60_000,
    async () => (await call("initPid", serverId)) ?? false,
  );
  return serverCommand((await call("status")).pid, initPid, command);
}

/** Acts as the operator, who alone may see a server's host and user data. */
export class LabServer implements Server {
  readonly id: string;
  readonly name: string;
  readonly host: string;
  readonly zone: string;
  readonly address: string;

  private constructor(
    private readonly admin: Session,
    details: NovaDetails,
  ) {
    this.id = details.id;
    this.name = details.name;
    this.host = details["OS-EXT-SRV-ATTR:host"];
    this.zone = details["OS-EXT-AZ:availability_zone"];
    this.address =
      Object.values(details.addresses)
        .flat()
        .find((each) => each["OS-EXT-IPS:type"] === "fixed")?.addr ?? "";
  }

  static async load(admin: Session, id: string): Promise<LabServer> {
    return new LabServer(admin, await detailsOf(admin, id));
  }

  async exec(command: string, args: readonly string[] = [], options: ExecOptions = {}): Promise<RunResult> {
    const [program, ...rest] = await commandInServer(this.id, [command, ...args]);
    return finish(spawn(program, rest, { detached: true }), `${[command, ...args].join(" ")} on ${this.name}`, options);
  }

  powerOff(): Promise<void> {
    return this.act({ "os-stop": null }, "SHUTOFF");
  }

  powerOn(): Promise<void> {
    return this.act({ "os-start": null }, "ACTIVE");
  }

  reboot(): Promise<void> {
    return this.act({ reboot: { type: "HARD" } }, "ACTIVE");
  }

  async console(): Promise<string> {
    const action = { "os-getConsoleOutput": {} };
    return (await this.admin.request<{ output: string }>("compute", "POST", `/servers/${this.id}/action`, action))
      .output;
  }

  async userData(): Promise<string> {
    const details = await detailsOf(this.admin, this.id);
    return Buffer.from(details["OS-EXT-SRV-ATTR:user_data"] ?? "", "base64").toString();
  }

  private async act(action: object, status: string): Promise<void> {
    await this.admin.request("compute", "POST", `/servers/${this.id}/action`, action);
    await until(`${this.name} to be ${status}`, 60_000, async () => {
      const details = await detailsOf(this.admin, this.id);
      return details.status === status && details["OS-EXT-STS:task_state"] === null;
    });
    await call("settle");
  }
}

async function detailsOf(admin: Session, id: string): Promise<NovaDetails> {
  return (await admin.request<{ server: NovaDetails }>("compute", "GET", `/servers/${id}`)).server;
}
