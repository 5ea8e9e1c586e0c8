// A drain cannot move a volume that is a folder on a node, and a rebuild would erase it.
import type { PersistentVolume } from "kubernetes-types/core/v1";
import { type ApiClient, type Node, retrying } from "../../kube";
import { selectsNode } from "../../kube/selectors";
import { abridge } from "../../util/text";
import type { Candidate } from "./outdated-nodes";

const ADVICE =
  'Move the data and delete these PersistentVolumes, or set serverUpdates to "manual" for the pool. ' +
  "To lose their data, name the servers in replace.servers, or delete those of scaled nodes.";

function describeLocal(volumes: readonly PersistentVolume[], nodes: readonly Node[]): string[] {
  return volumes.flatMap(({ metadata, spec = {} }) => {
    const { local, hostPath, claimRef, nodeAffinity } = spec;
    if (!claimRef || !(local ?? hostPath)) return [];
    const holders = nodes.filter((node) => selectsNode(nodeAffinity?.required ?? {}, node));
    return holders.map(
      (node) => `${node.metadata.name}: ${metadata?.name}, of the claim ${claimRef.namespace}/${claimRef.name}`,
    );
  });
}

/** Returns a line for each claimed volume on the root disks of these nodes. */
export function localVolumesOn(client: ApiClient, nodes: readonly Node[], deadline: number): Promise<string[]> {
  return retrying(deadline, async (options) => {
    const lines: string[] = [];
    for await (const page of client.pages<PersistentVolume>("/api/v1/persistentvolumes", options))
      lines.push(...describeLocal(page, nodes));
    return lines;
  });
}

export async function refuseErasingVolumes(
  client: ApiClient,
  candidates: readonly Candidate[],
  deadline: number,
): Promise<void> {
  const nodes = candidates.flatMap(({ node, server }) => (node && server?.needsRebuild ? [node] : []));
  if (nodes.length === 0) return;
  const lines = (await localVolumesOn(client, nodes, deadline)).map((line) => `- ${line}`);
  if (lines.length === 0) return;
  throw new Error(
    ["A rebuild would erase these local volumes, so no node was drained:", ...abridge(lines), ADVICE].join("\n"),
  );
}
