import type { Node } from "../kube";
import type { ExpectedNode, HealthRequest } from "../model/health-request";
import type { NodeRole } from "../model/node";
import { byName } from "../util/by-name";

/** A node that is expected, registered, or both. */
export interface MatchedNode {
  readonly name: string;
  readonly role: NodeRole;
  readonly listed: boolean;
  readonly node?: Node;
  readonly expected?: ExpectedNode;
}

const ROLES: readonly NodeRole[] = ["control-plane", "etcd", "worker"];

export function expectedNodes(request: HealthRequest, role: NodeRole): readonly ExpectedNode[] | undefined {
  return { "control-plane": request.controlPlaneNodes, etcd: request.etcdNodes, worker: request.workerNodes }[role];
}

/** Matches the expected nodes with the registered Nodes. Of several with one address, the last seen is used. */
export function matchNodes(
  request: HealthRequest,
  nodes: readonly Node[],
  lastSeen: (name: string) => number,
): MatchedNode[] {
  const index = indexNodes(nodes, lastSeen);
  const entries = new Map<Node | string, MatchedNode>();
  for (const role of ROLES) {
    for (const expected of expectedNodes(request, role) ?? []) {
      const node = index.get(canonical(expected.id));
      const entry = { name: node?.metadata.name ?? expected.id, role, listed: true, node, expected };
      if (!entries.has(node ?? expected.id)) entries.set(node ?? expected.id, entry);
    }
  }
  for (const node of nodes.filter((candidate) => !entries.has(candidate))) {
    const role = roleOf(node);
    entries.set(node, { name: node.metadata.name, role, listed: expectedNodes(request, role) === undefined, node });
  }
  return [...entries.values()].sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || byName(a.name, b.name));
}

function indexNodes(nodes: readonly Node[], lastSeen: (name: string) => number): Map<string, Node> {
  const index = new Map<string, Node>();
  for (const node of nodes.toSorted((a, b) => lastSeen(a.metadata.name) - lastSeen(b.metadata.name))) {
    for (const { address } of node.status?.addresses ?? []) index.set(canonical(address), node);
  }
  for (const node of nodes) index.set(node.metadata.name, node);
  return index;
}

/** Normalizes a node's id, because host names are case-insensitive and an IPv6 address has many spellings. */
function canonical(id: string): string {
  const url = `http://[${id}]`;
  return id.includes(":") && URL.canParse(url) ? new URL(url).hostname : id.toLowerCase();
}

function roleOf({ metadata: { labels = {} } }: Node): NodeRole {
  const has = (role: string): boolean => `node-role.kubernetes.io/${role}` in labels;
  if (has("control-plane") || has("master")) return "control-plane";
  return has("etcd") ? "etcd" : "worker";
}
