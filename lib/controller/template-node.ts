// Describes the node that a group would add, so that the autoscaler can scale it from zero.
import { labelsOf, taintsOf } from "../model/labels-and-taints";
import type { ServerSize } from "../model/node-servers";
import { predictResources, type Reservations } from "../node/allocatable";
import type { PoolSettings } from "../operations/controller/read-pools";
import { messageType } from "./protocol";

const quantities = (resources: Readonly<Record<string, string>>): object =>
  Object.fromEntries(Object.entries(resources).map(([name, text]) => [name, { text }]));

/** Returns the Node in Kubernetes' protobuf encoding. */
export function templateNode(pool: PoolSettings, size: ServerSize, reservations: Reservations): Uint8Array {
  const name = `template-of-${pool.name}`;
  const model = { ...pool, role: "worker", pool: pool.name } as const;
  const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", ...size.labels, ...labelsOf(model) };
  const { capacity, allocatable } = predictResources(size, reservations);
  const node = {
    metadata: { name, labels },
    spec: { taints: taintsOf(model) },
    status: {
      capacity: quantities(capacity),
      allocatable: quantities(allocatable),
      conditions: [{ type: "Ready", status: "True" }],
    },
  };
  return messageType("Node").encode(node).finish();
}
