import { connect } from "node:net";
import { text } from "node:stream/consumers";
import type { CloudState } from "./cloud-state";
import { monitoredListeners, monitorSocket } from "./plan/ovn";

const COLUMN = { server: 1, status: 17 };

/** The ids of the OVN members that fail their monitor. */
export async function membersDown(cloud: CloudState): Promise<string[]> {
  const networks = cloud.networks.filter((network) => monitoredListeners(cloud, network).length > 0);
  const tables = await Promise.all(networks.map((network) => statistics(monitorSocket(network))));
  return tables
    .flatMap((table) => table.split("\n").map((line) => line.split(",")))
    .flatMap((row) => (row[COLUMN.status]?.startsWith("DOWN") ? [row[COLUMN.server] ?? ""] : []));
}

// Empty while HAProxy starts.
function statistics(socket: string): Promise<string> {
  return text(connect(socket).end("show stat\n")).catch(() => "");
}
