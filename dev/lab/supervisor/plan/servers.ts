import { basename } from "node:path";
import { type NovaServer, portsOf } from "../cloud-state";
import type { Part } from "../parts";
import { link, namespace } from "./common";
import type { PlanInputs } from "./inputs";

const POWERED_STATES = ["active", "resized"];
const UNPOWERED_TASKS = /^(rebuild|resize_(migrat|finish))/;
// For a flavor without a disk, whose servers boot from a volume.
const DEFAULT_DISK_GIB = 20;

/** A disk that lasts as long as the server, and for each boot a namespace with its ports and volumes. */
export function planServer(inputs: PlanInputs, server: NovaServer): Part[] {
  const { cloud, settings, restarts } = inputs;
  const { id: serverId, hostname } = server;
  const disk = `${serverId}-${server.rebuilds}`;
  const diskPart: Part = { kind: "disk", id: disk, spec: { serverId, name: disk } };
  const { unbooted, unbootableImages = [] } = settings[server.projectId] ?? {};
  const hasPower = POWERED_STATES.includes(server.state) && !UNPOWERED_TASKS.test(server.task ?? "");
  if (!hasPower || unbooted || unbootableImages.includes(server.imageId)) return [diskPart];

  const boot = `server-${serverId}-${server.boots + (restarts[serverId] ?? 0)}`;
  const inQemu = settings[server.projectId]?.inQemu?.includes(hostname);
  return [
    diskPart,
    namespace(boot, "host"),
    ...portsOf(cloud, serverId).map((port, index) => link(cloud, port, boot, `eth${index}`)),
    ...planAttachments(inputs, server, boot),
    {
      kind: "machine",
      id: boot,
      spec: { serverId, boot, disk, diskGib: server.diskGib || DEFAULT_DISK_GIB, hostname, inQemu },
    },
  ];
}

function planAttachments({ cloud, settings, attached }: PlanInputs, server: NovaServer, boot: string): Part[] {
  return cloud.attachments.flatMap(({ serverId, volumeId, device }): Part[] => {
    const id = `${boot} ${volumeId}`;
    const volume = cloud.volumes.find((each) => each.id === volumeId);
    const delayed = settings[server.projectId]?.delayVolumes && !attached.includes(id);
    if (serverId !== server.id || !volume || delayed) return [];
    // The fake hypervisor says sdb where KVM has vdb.
    const name = basename(device).replace(/^sd/, "vd");
    return [{ kind: "attachment", id, spec: { volumeId, sizeGib: volume.sizeGib, boot, device: name } }];
  });
}
