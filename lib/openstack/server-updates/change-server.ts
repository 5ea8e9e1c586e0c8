// Rebuilds and resizes one server. Each step reads the server first, so a killed deploy can go on from any state.
import { isApiError } from "../../http/errors";
import {
  type ChangeOutcome,
  ChangeRefusedError,
  RESIZE_NEEDS_HOST,
  type WantedServer,
} from "../../model/server-updates";
import type { StepOptions } from "../../util/step-options";
import { oneLine } from "../../util/text";
import type { OpenStack } from "../api";
import { IMAGE_KEY, UPDATING_KEY } from "./metadata-keys";
import { act, imageOf, isUpdating, type NovaServer, readServer, settle } from "./nova-server";
import { REBUILD_VERSION, REIMAGE_VERSIONS, REPLACE_INSTEAD } from "./obstacles";

interface Action {
  readonly action: string;
}

/** Nova lists the newest first. */
async function lastAction(cloud: OpenStack, id: string): Promise<Action | undefined> {
  const reply = await cloud.request<{ instanceActions: Action[] }>(
    "compute",
    "GET",
    `/servers/${id}/os-instance-actions`,
  );
  return reply.instanceActions[0];
}

/** Nova shows the new image even if the rebuild has failed. */
export async function needsRebuild(cloud: OpenStack, server: NovaServer, image: string): Promise<boolean> {
  if ((await imageOf(cloud, server)) !== image) return true;
  return server.status === "ERROR" && isUpdating(server) && (await lastAction(cloud, server.id))?.action === "rebuild";
}

export function rebuildRequest(
  server: NovaServer,
  image: string,
  payload: string,
  moreMetadata: Readonly<Record<string, string>>,
): { action: object; microversion: string } {
  // A rebuild replaces all metadata, which includes the ownership id.
  const metadata = { ...server.metadata, ...moreMetadata, ...(!server.image && { [IMAGE_KEY]: image }) };
  return {
    action: { rebuild: { imageRef: image, metadata, user_data: Buffer.from(payload).toString("base64") } },
    microversion: server.image ? REBUILD_VERSION : REIMAGE_VERSIONS.compute,
  };
}

class ServerChanger {
  private hasRestarted = false;

  constructor(
    private readonly cloud: OpenStack,
    private server: NovaServer,
    private readonly wanted: WantedServer,
    private readonly options: StepOptions,
  ) {}

  async run(payload: string): Promise<ChangeOutcome> {
    const { cloud, wanted } = this;
    const rebuilds = await needsRebuild(cloud, this.server, wanted.image);
    // Nova resizes no server in ERROR, and a rebuild can repair one.
    const rebuildsFirst = rebuilds && this.server.status === "ERROR";
    if (rebuildsFirst) await this.rebuild(payload);
    if (this.server.flavor.id !== wanted.flavor) await this.resize(rebuilds && !rebuildsFirst);
    if (rebuilds && !rebuildsFirst) await this.rebuild(payload);
    await this.start();
    return rebuilds ? "rebuilt" : this.hasRestarted ? "restarted" : "unchanged";
  }

  private async resize(staysOff: boolean): Promise<void> {
    const { cloud, wanted, options } = this;
    this.refuseError();
    options.log(`${wanted.node}: resizing its server`);
    await cloud.request("compute", "POST", `/servers/${wanted.id}/metadata`, { metadata: { [UPDATING_KEY]: "true" } });
    // Otherwise the node would start on its old disk, and take requests until the rebuild cuts its power again.
    if (staysOff && this.server.status === "ACTIVE") await this.request({ "os-stop": null });
    await this.request({ resize: { flavorRef: wanted.flavor } });
    if (this.server.flavor.id === wanted.flavor) return;
    // Nova looks for a host only after it has accepted the request, and tells a project no more than that it failed.
    await this.start();
    throw new ChangeRefusedError(
      `Nova did not resize its server. ${RESIZE_NEEDS_HOST} Ask the cloud's operator for one, or ${REPLACE_INSTEAD}.`,
    );
  }

  private async rebuild(payload: string): Promise<void> {
    const { server, wanted, options } = this;
    options.log(`${wanted.node}: rebuilding its server`);
    const { action, microversion } = rebuildRequest(server, wanted.image, payload, { [UPDATING_KEY]: "true" });
    await this.request(action, microversion);
  }

  private async start(): Promise<void> {
    this.refuseError();
    if (this.server.status === "SHUTOFF") await this.request({ "os-start": null });
  }

  /** Sends an action, and waits for its end. */
  private async request(action: object, microversion?: string): Promise<void> {
    const { cloud, wanted, options } = this;
    try {
      await act(cloud, wanted.id, action, microversion);
    } catch (error) {
      if (!isApiError(error, "invalid", "forbidden", "conflict")) throw error;
      // If an answer was lost, the repeated request conflicts with the first.
      if (!(await readServer(cloud, wanted.id))["OS-EXT-STS:task_state"]) {
        if (!("os-start" in action)) await this.start();
        throw new ChangeRefusedError(
          `Nova refused to change its server (${error.reason}). If that stays so, ${REPLACE_INSTEAD}.`,
        );
      }
    }
    this.hasRestarted = true;
    this.server = await settle(cloud, wanted.id, options.deadline);
    this.refuseError();
  }

  private refuseError(): void {
    const { status, fault } = this.server;
    if (status !== "ERROR") return;
    const cause = fault ? ` (${oneLine(fault.message)})` : "";
    throw new Error(
      `its server is in ERROR${cause}. A failed rebuild is tried again. Otherwise repair the server, or name it in replace.servers`,
    );
  }
}

export async function changeServer(
  cloud: OpenStack,
  wanted: WantedServer,
  payload: string,
  options: StepOptions,
): Promise<ChangeOutcome> {
  return new ServerChanger(cloud, await settle(cloud, wanted.id, options.deadline), wanted, options).run(payload);
}
