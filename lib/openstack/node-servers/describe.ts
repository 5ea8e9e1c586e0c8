// Translates Nova's servers for the controller.
import type { NodeServer, ScaledServer, ServerState } from "../../model/node-servers";
import { oneLine } from "../../util/text";
import { PORT_KEY, REPAIR_KEY, REVISION_KEY } from "../server-updates/metadata-keys";
import type { NovaServer } from "../server-updates/nova-server";

const STATES: Readonly<Partial<Record<string, ServerState>>> = {
  ACTIVE: "running",
  SHUTOFF: "stopped",
  ERROR: "failed",
};
const NO_CAPACITY = /No valid host|quota|Exceeded maximum number of retries|Insufficient compute resources/i;

export type Described = Pick<NovaServer, "id" | "name" | "status" | "metadata" | "fault" | "OS-EXT-STS:task_state"> & {
  readonly "OS-SRV-USG:launched_at"?: string | null;
};

/** Nova records the fault a moment after the status. */
export const lacksFault = (server: Described): boolean =>
  server.status === "ERROR" && !server.fault && !server["OS-SRV-USG:launched_at"];

function stateOf(server: Described): ServerState {
  const { status, "OS-EXT-STS:task_state": task } = server;
  if (/delet/i.test(`${status} ${task ?? ""}`)) return "deleting";
  if (status === "BUILD" || lacksFault(server)) return "creating";
  return task ? "busy" : (STATES[status] ?? "busy");
}

export function toNodeServer(server: Described): NodeServer {
  const { id, name, status, fault, metadata, "OS-EXT-STS:task_state": task } = server;
  const state = stateOf(server);
  const message = oneLine(fault?.message ?? "");
  const detail = task ?? (fault && message);
  return {
    id,
    node: name ?? "",
    providerId: `openstack:///${id}`,
    state,
    status: detail ? `${status} (${detail})` : status,
    creationError:
      state === "failed" && !server["OS-SRV-USG:launched_at"]
        ? { message, lacksCapacity: NO_CAPACITY.test(message) }
        : undefined,
    rebuiltFor: metadata?.[REPAIR_KEY],
  };
}

export function toScaledServer(server: Described): ScaledServer {
  const { [PORT_KEY]: port = "", [REVISION_KEY]: revision = "" } = server.metadata ?? {};
  return { ...toNodeServer(server), port, revision };
}
