// What the controller has done, and the calls with which cluster-autoscaler would drive it.
import { readFile } from "node:fs/promises";
import type { RunResult } from "../../../dev/lab";
import { until } from "../../../dev/lab/until";
import { upstreamFile } from "../../../dev/tools";
import type { ControllerActivity } from "../../../lib/operations/controller/activity";
import type { LabApp } from "./lab-app";

export const NAMESPACE = "kube-cluster-controller";
const PROTO = {
  url: "https://raw.githubusercontent.com/kubernetes/autoscaler/cluster-autoscaler-1.35.2/cluster-autoscaler/cloudprovider/externalgrpc/protos/externalgrpc.proto",
  sha256: "0897df2cde8058f9412bb3484105fa9dadcdb8874afde6c6a7116e598c2f5fc2",
};

export async function activity(app: LabApp): Promise<ControllerActivity | undefined> {
  return (JSON.parse((await app.program("status", "--json")).stdout) as { controller?: ControllerActivity }).controller;
}

/** Each of the controller's Events as "NODE REASON", oldest first. */
export async function events(app: LabApp): Promise<string[]> {
  const template = `{range .items[*]}{.involvedObject.name} {.reason}{"\\n"}{end}`;
  const args = ["get", "events", `--field-selector=source=${NAMESPACE}`, `--output=jsonpath=${template}`];
  return (await app.kubectl(args, { check: false })).stdout.split("\n").filter(Boolean);
}

export function untilEvent(app: LabApp, event: string, timeoutMs: number): Promise<unknown> {
  return until(`the Event "${event}"`, timeoutMs, async () => (await events(app)).includes(event), 2000);
}

export async function killController(app: LabApp, node: string): Promise<void> {
  const find = "grep -lsa '[c]ontroller.cjs' /proc/[0-9]*/cmdline | cut -d/ -f3";
  await (await app.project.server(node)).exec("sh", ["-c", `kill -KILL $(${find})`]);
}

export interface Instance {
  id: string;
  status: { instanceState: string; errorInfo?: { errorMessage: string; instanceErrorClass: number } };
}

export interface Group {
  id: string;
  maxSize: number;
  targetSize: number;
  instances: Instance[];
  /** The names of the Nodes that the controller says are in it. */
  nodes: string[];
}

/** Calls the controller from the autoscaler's container, with grpcurl and upstream's own definition of the protocol. */
export class AutoscalerCalls {
  private constructor(
    private readonly app: LabApp,
    private readonly proto: string,
  ) {}

  static async create(app: LabApp): Promise<AutoscalerCalls> {
    return new AutoscalerCalls(app, await readFile(await upstreamFile(PROTO.url, PROTO.sha256), "utf8"));
  }

  async try(method: string, request: object = {}): Promise<RunResult> {
    const script =
      'cat >/dev/shm/$$.proto; exec grpcurl -plaintext -emit-defaults -import-path /dev/shm -proto $$.proto -d "$1" ' +
      '127.0.0.1:8086 "clusterautoscaler.cloudprovider.v1.externalgrpc.CloudProvider/$0"';
    const exec = ["exec", "-i", "-n", NAMESPACE, `daemonset/${NAMESPACE}`, "-c", "cluster-autoscaler", "--"];
    return this.app.kubectl([...exec, "sh", "-c", script, method, JSON.stringify(request)], {
      input: this.proto,
      check: false,
    });
  }

  async call<Reply>(method: string, request: object = {}): Promise<Reply> {
    const { code, stdout, output } = await this.try(method, request);
    if (code !== 0) throw new Error(`${method}: ${output}`);
    return JSON.parse(stdout) as Reply;
  }

  /** The calls that start each of the autoscaler's loops, in the order of `RunOnce` in its static_autoscaler.go. */
  async loop(): Promise<Record<string, Group>> {
    await this.call("Refresh");
    const { nodeGroups } = await this.call<{ nodeGroups: Pick<Group, "id" | "maxSize">[] }>("NodeGroups");
    const owners: [string, string][] = [];
    for (const node of await this.nodes()) {
      const { nodeGroup } = await this.call<{ nodeGroup: { id: string } }>("NodeGroupForNode", { node });
      owners.push([node.name, nodeGroup.id]);
    }
    const groups: Record<string, Group> = {};
    for (const { id, maxSize } of nodeGroups) {
      const { targetSize } = await this.call<Group>("NodeGroupTargetSize", { id });
      const { instances } = await this.call<Group>("NodeGroupNodes", { id });
      const nodes = owners.filter(([, owner]) => owner === id).map(([name]) => name);
      groups[id] = { id, maxSize, targetSize, instances, nodes };
    }
    return groups;
  }

  /** The autoscaler evicts a node's pods, and then asks for its deletion. */
  async remove(id: string, name: string): Promise<void> {
    await this.app.kubectl(["drain", name, "--ignore-daemonsets", "--force"]);
    await this.call("Refresh");
    await this.call("NodeGroupDeleteNodes", { id, nodes: (await this.nodes()).filter((node) => node.name === name) });
  }

  async nodes(): Promise<{ name: string; providerID?: string }[]> {
    type Item = { metadata: { name: string }; spec: { providerID?: string } };
    const { items } = (await this.app.get("nodes")) as { items: Item[] };
    return items.map(({ metadata, spec }) => ({ name: metadata.name, providerID: spec.providerID }));
  }
}
