import type { Node } from "../kube";
import { withAnnotation } from "../operations/objects/node-patches";
import { nodePath } from "../operations/objects/nodes-and-pods";
import { localVolumesOn } from "../operations/rollout/local-volumes";
import type { Context } from "./context";

const KEEP = "cluster-autoscaler.kubernetes.io/scale-down-disabled";

/** The autoscaler takes a node for empty while no pod uses its local volume. The annotation keeps it from asking again. */
export async function refuseLosingVolumes({ client, events }: Context, name: string): Promise<void> {
  const node = await client().find<Node>(nodePath(name));
  const [volume] = node ? await localVolumesOn(client(), [node], Date.now()) : [];
  if (!volume) return;
  await client().mergePatch(nodePath(name), withAnnotation({}, KEEP, "true"));
  const message = `its server has a local volume (${volume}). Once that is deleted, remove the annotation ${KEEP}`;
  await events.warning(name, "ServerKept", message);
  throw new Error(message);
}
