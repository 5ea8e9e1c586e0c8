// A drain cannot move a volume that is a folder on a node, and a rebuild would erase it.
import type { PersistentVolume } from "kubernetes-types/core/v1";
import { type ApiClient, retrying } from "../../kube";
import { selectsNode } from "../../kube/selectors";
import { abridge } from "../../util/text";
import type { Candidate } from "./outdated-nodes";

const ADVICE =
  'Move the data and delete these PersistentVolumes, or set serverUpdates to "manual" for the pool. ' +
  "To lose their data, name the servers in replace.servers.";

export async function refuseErasingVolumes(
  client: ApiClient,
  candidates: readonly Candidate[],
  deadline: number,
): Promise<void> {
  const nodes = candidates.flatMap(({ node, server }) => (node && server?.needsRebuild ? [node] : []));
  if (nodes.length === 0) return;
  const volumes = await retrying(deadline, (options) =>
    client.list<PersistentVolume>("/api/v1/persistentvolumes", options),
  );
  const lines = volumes.flatMap(({ metadata, spec = {} }) => {
    const { local, hostPath, claimRef, nodeAffinity } = spec;
    if (!claimRef || !(local ?? hostPath)) return [];
    const holders = nodes.filter((node) => selectsNode(nodeAffinity?.required ?? {}, node));
    return holders.map(
      (node) => `- ${node.metadata.name}: ${metadata?.name}, of the claim ${claimRef.namespace}/${claimRef.name}`,
    );
  });
  if (lines.length === 0) return;
  throw new Error(
    ["A rebuild would erase these local volumes, so no node was drained:", ...abridge(lines), ADVICE].join("\n"),
  );
}
