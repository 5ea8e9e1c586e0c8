// The pods through which a gate tests the pod network. They run the cluster's own CoreDNS image, so there is nothing
// new to mirror or trust. Each takes a DNS question over HTTP, and asks it the way that any pod would.
import { decode, encode, RECURSION_DESIRED } from "dns-packet";
import { isApiError, orApiError } from "../../http/errors";
import type { Pod, Reader } from "../../kube";
import type { NodeModel } from "../../model/node";

export const PROBE_NAMESPACE = "kube-cluster-checks";
export const PROBE_PODS = `/api/v1/namespaces/${PROBE_NAMESPACE}/pods`;
export const PROBE_LABEL = "app.kubernetes.io/name";

const MOST_NODES = 12;
const HEALTH_PORT = 8080;
const DNS_PORT = 8053;
const COREFILE = `https://.:${DNS_PORT} {\n  health :${HEALTH_PORT}\n  forward . /etc/resolv.conf\n}\n`;
/** More than one packet holds, even with jumbo frames. */
const PADDING = "x".repeat(10_000);

/** Takes the pools in turn, and from each its newest nodes first, because pools differ in their security groups. */
export function probedNodes(nodes: readonly Pick<NodeModel, "name" | "role" | "pool">[]): string[] {
  const seen = new Map<string | undefined, number>();
  const ranked = nodes
    .filter(({ role }) => role !== "etcd")
    .reverse()
    .map(({ name, pool }) => ({ name, turn: seen.set(pool, (seen.get(pool) ?? 0) + 1).get(pool) ?? 0 }));
  return ranked
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_NODES)
    .map(({ name }) => name);
}

/** A DaemonSet, because a drain passes over its pods if a killed deploy leaves them behind. */
export function probeDaemonSet(name: string, image: string, nodes: readonly string[]): object {
  const labels = { [PROBE_LABEL]: name };
  const container = {
    name: "probe",
    image,
    args: ["-conf", "/etc/probe/Corefile"],
    volumeMounts: [{ name: "config", mountPath: "/etc/probe" }],
    securityContext: {
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      // CoreDNS's binary has this capability, and does not start without it.
      capabilities: { drop: ["ALL"], add: ["NET_BIND_SERVICE"] },
    },
  };
  const nodeSelectorTerms = nodes.map((node) => ({
    matchFields: [{ key: "metadata.name", operator: "In", values: [node] }],
  }));
  const corefile = { path: "Corefile", fieldRef: { fieldPath: "metadata.annotations['corefile']" } };
  const spec = {
    automountServiceAccountToken: false,
    terminationGracePeriodSeconds: 1,
    tolerations: [{ operator: "Exists" }],
    affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
    securityContext: { runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: "RuntimeDefault" } },
    containers: [container],
    volumes: [{ name: "config", downwardAPI: { items: [corefile] } }],
  };
  const template = { metadata: { labels, annotations: { corefile: COREFILE } }, spec };
  return {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { name },
    spec: { selector: { matchLabels: labels }, template },
  };
}

export type Fault = "no-answer" | "large-packets" | "dns";

/**
 * Sends requests from an API server's node to the pod. `serviceIp` is looked up in reverse, which works with any
 * cluster domain.
 */
export async function probe(reader: Reader, pod: Pod, serviceIp: string): Promise<Fault | undefined> {
  const proxy = (port: number): string => `${PROBE_PODS}/${pod.metadata.name}:${port}/proxy`;
  const name = `${serviceIp.split(".").reverse().join(".")}.in-addr.arpa`;
  const question = encode({ type: "query", flags: RECURSION_DESIRED, questions: [{ type: "PTR", name }] });
  const [small, large, reply] = await Promise.all([
    reader.probe(`${proxy(HEALTH_PORT)}/health`),
    reader.probe(`${proxy(HEALTH_PORT)}/health?padding=${PADDING}`),
    orApiError(reader.bytes(`${proxy(DNS_PORT)}/dns-query`, { dns: question.toString("base64url") })),
  ]);
  if (small) return "no-answer";
  if (large) return "large-packets";
  return isApiError(reply) || !decode(reply).answers?.length ? "dns" : undefined;
}
