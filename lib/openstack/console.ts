// Reads what Nova and a server's console say of a node that does not come up.
import type { ServerReport } from "../model/cloud";
import { oneLine } from "../util/text";
import type { OpenStack, Server } from "./api";

const CONSOLE_LINES = 5000;
/** Only our own lines are kept, because a failed Ignition prints the payload with its keys to the console. */
const OWN_LINE = /^(?:\S+ login: )?kube-cluster: (.*)$/gm;

export async function describeServer(cloud: OpenStack, server: Server): Promise<ServerReport> {
  const status = server.fault ? `${server.status}: ${oneLine(server.fault.message)}` : server.status;
  const body = { "os-getConsoleOutput": { length: CONSOLE_LINES } };
  try {
    const { output } = await cloud.request<{ output: string }>("compute", "POST", `/servers/${server.id}/action`, body);
    return { status, lines: [...output.matchAll(OWN_LINE)].map(([, line = ""]) => oneLine(line, 600)) };
  } catch (error) {
    return { status: `${status}; its console cannot be read (${oneLine((error as Error).message)})` };
  }
}

export function formatServer({ name, id }: Server, { status, lines = [] }: ServerReport): string {
  return [`server ${name ?? ""} (${id}): ${status}`, ...lines].join("\n");
}
