// Answers cluster-autoscaler's externalgrpc provider.
import { promisify } from "node:util";
import { type handleUnaryCall, Server, ServerCredentials, status } from "@grpc/grpc-js";
import type { ScaledServer } from "../model/node-servers";
import { type Group, type NodeGroups, sizeOf } from "./node-groups";
import { CALLS, FAULT_KINDS, INSTANCE_STATES, messageType, type Request, SERVICE } from "./protocol";

/** The label by which the autoscaler knows a node whose GPU driver is not ready yet. Users may set it on a pool. */
const GPU_LABEL = "kube-cluster/gpu";

/** The autoscaler drains no node of a group that is at its minimum. */
function describeGroup(group: Group): object {
  const { id, members, isPaused } = group;
  return { id, minSize: isPaused ? sizeOf(group) : 0, maxSize: members.length, debug: id };
}

/** The autoscaler deletes a server that has a fault while it is being created, and then avoids the group for a while. */
function describeInstance({ providerId: id, state, creationError }: ScaledServer): object {
  if (state === "deleting") return { id, status: { state: INSTANCE_STATES.deleting } };
  if (!creationError) return { id, status: { state: INSTANCE_STATES[state === "creating" ? state : "running"] } };
  const code = creationError.lacksCapacity ? "outOfResources" : "other";
  const fault = { code, message: creationError.message, kind: FAULT_KINDS[code] };
  return { id, status: { state: INSTANCE_STATES.creating, fault } };
}

type Handlers = Record<keyof typeof CALLS, (request: Request) => Promise<unknown>>;

function handlersOf(groups: NodeGroups): Handlers {
  return {
    Refresh: () => groups.refresh(),
    Cleanup: () => Promise.resolve(),
    GPULabel: () => Promise.resolve({ label: GPU_LABEL }),
    GetAvailableGPUTypes: () => Promise.resolve(),
    NodeGroups: async () => ({ groups: (await groups.all()).map(describeGroup) }),
    NodeGroupForNode: async ({ node }) => {
      const group = node && (await groups.of(node));
      return { group: group ? describeGroup(group) : {} };
    },
    NodeGroupTargetSize: async ({ id }) => ({ size: sizeOf(await groups.named(id)) }),
    NodeGroupNodes: async ({ id }) => ({ instances: (await groups.named(id)).servers.map(describeInstance) }),
    NodeGroupTemplateNodeInfo: async ({ id }) => {
      const bytes = await groups.template(id);
      return { asMessage: bytes, asBytes: bytes };
    },
    NodeGroupIncreaseSize: ({ id, delta }) => groups.increase(id, delta),
    NodeGroupDecreaseTargetSize: ({ id }) =>
      Promise.reject(new Error(`every node that ${id} has been asked for has a server; delete the nodes instead`)),
    NodeGroupDeleteNodes: ({ id, nodes }) => groups.remove(id, nodes),
  };
}

/** Returns the server, and the port on which it listens. */
export async function serveAutoscaler(
  groups: NodeGroups,
  address: string,
  log: (line: string) => void,
): Promise<{ server: Server; port: number }> {
  const server = new Server({ "grpc.enable_channelz": 0 });
  for (const [name, handle] of Object.entries(handlersOf(groups))) {
    const [request, response] = CALLS[name as keyof Handlers];
    const handler: handleUnaryCall<Request, unknown> = (call, answer) => {
      handle(call.request).then(
        (reply) => {
          answer(null, reply ?? {});
        },
        (error: unknown) => {
          log(`${name}: ${(error as Error).message}`);
          answer({ code: status.UNKNOWN, details: (error as Error).message });
        },
      );
    };
    const encode = (reply: unknown): Buffer =>
      Buffer.from(
        messageType(response)
          .encode(reply as object)
          .finish(),
      );
    const decode = (bytes: Buffer): Request => messageType(request).decode(bytes) as unknown as Request;
    server.register(`/${SERVICE}/${name}`, handler, encode, decode, "unary");
  }
  const port = await promisify(server.bindAsync.bind(server))(address, ServerCredentials.createInsecure());
  return { server, port };
}
