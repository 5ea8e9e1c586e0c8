// What a drain stores in the cluster. A later release reads these values, so they must never change.
import type { ApiClient, Node } from "../../lib/kube";
import type { NodeDrain } from "../../lib/model/drain-request";
import { OutageError } from "../../lib/operations/drain/blocked-pods";
import { ConcurrentDrains } from "../../lib/operations/drain/concurrent-drains";
import { nodeCopies, saveNodeCopy } from "../../lib/operations/drain/node-copies";

/** A client that serves fixed lists and records each write. */
function recordingClient(lists: Record<string, readonly object[]>) {
  const writes: [path: string, body: unknown][] = [];
  const queries: unknown[] = [];
  const record = (path: string, body: unknown) => Promise.resolve(writes.push([path, body]));
  const client = {
    clockSkewMs: 0,
    find: (path: string) => Promise.resolve({ metadata: { name: path.split("/").at(-1) } }),
    list: (path: string, { query }: { query?: unknown }) => {
      queries.push(query);
      return Promise.resolve(lists[path] ?? []);
    },
    mergePatch: record,
    request: (_method: string, path: string, { body }: { body: unknown }) => record(path, body),
  } as unknown as ApiClient;
  return { client, writes, queries };
}

/** The drain of w1, in a run whose code has these nodes and replaces all of them. */
function drainOf(client: ApiClient, nodes: string[]): ConcurrentDrains {
  const drain: NodeDrain = {
    node: "w1",
    serverId: "server-1",
    plannedAt: "2026-01-01T00:00:00Z",
    replacements: { "replace.servers": "new" },
    settings: {
      nodes,
      named: nodes,
      controlPlanes: [],
      etcdMembers: [],
      maxUnavailable: 1,
      recoveryAdvice: "",
      healthEnabled: true,
      addsPoolsOnly: false,
    },
  };
  return new ConcurrentDrains(client, drain, undefined, 0);
}

test.each<[string, string[], (drain: ConcurrentDrains) => Promise<void>]>([
  ["1767225600000 removed", [], (drain) => drain.announce()],
  ["1767225600000 replaced", ["w1"], (drain) => drain.announce()],
  ["1767225600000 stays", ["w1"], (drain) => drain.retract(new Error())],
  ["1767225600000 refused", ["w1"], (drain) => drain.retract(new OutageError())],
])('the leaving annotation can be "%s"', async (value, nodes, act) => {
  const { client, writes } = recordingClient({});
  await act(drainOf(client, nodes));
  expect(writes).toMatchObject([
    ["/api/v1/nodes/w1", { metadata: { annotations: { "kube-cluster/leaving": value } } }],
  ]);
});

test("a node that may be drained next is tainted, unless it has announced its own drain", async () => {
  const nodes: Node[] = [
    { metadata: { name: "w1", annotations: { "kube-cluster/leaving": "1767225600000 replaced" } } },
    { metadata: { name: "w2" } },
  ];
  const { client, writes } = recordingClient({ "/api/v1/nodes": nodes });
  await drainOf(client, ["w1", "w2"]).prepare();
  const taint = { key: "kube-cluster/next-to-leave", value: "1767225600000", effect: "PreferNoSchedule" };
  expect(writes).toEqual([["/api/v1/nodes/w2", { metadata: {}, spec: { taints: [taint] } }]]);
});

describe("the copy of a drained Node", () => {
  const CONFIG_MAPS = "/api/v1/namespaces/kube-system/configmaps";
  const node = { metadata: { name: "w1", labels: { a: "b" }, annotations: { c: "d" } }, spec: { unschedulable: true } };
  const copy = { serverId: "server-1", drainedAt: "2026-01-01T00:00:00.000Z", node };
  const configMap = {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "kube-cluster-drained-w1", labels: { "kube-cluster/drained-node": "" } },
    data: { copy: JSON.stringify(copy) },
  };

  afterEach(() => jest.useRealTimers());

  test("is written with the released name, label and keys", async () => {
    jest.useFakeTimers({ now: Date.parse(copy.drainedAt) });
    const { client, writes } = recordingClient({});
    await saveNodeCopy(client, { ...node, status: {} }, "server-1", 0);
    expect(writes).toEqual([[`${CONFIG_MAPS}/kube-cluster-drained-w1`, configMap]]);
  });

  test("is found by its label and read back", async () => {
    const { client, queries } = recordingClient({ [CONFIG_MAPS]: [configMap] });
    expect(await nodeCopies(client, {})).toEqual([copy]);
    expect(queries).toEqual([{ labelSelector: "kube-cluster/drained-node" }]);
  });
});
