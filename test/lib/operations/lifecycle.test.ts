import type { HealthSummary } from "../../../lib/health";
import type { Node } from "../../../lib/kube";
import type { NodeModel } from "../../../lib/model/node";
import { revisionOf } from "../../../lib/model/revision";
import { nodeConfigBuilder } from "../../../lib/node/node-config";
import type { ClusterRecord } from "../../../lib/operations/objects/record";
import { labelsAndTaintsPatch } from "../../../lib/operations/reconcile/node-labels";
import { outdatedNodes, refuseVersionSkew, workersAtOnce } from "../../../lib/operations/rollout/outdated-nodes";
import { deriveStatus, type Observation } from "../../../lib/operations/status/derive-status";
import { expiryWarnings } from "../../../lib/operations/status/expiry";
import { managedNodes, nodeProps, SECRETS } from "../../support/cluster-model";

const NOW = Date.parse("2026-06-01T00:00:00Z");
const STAMP = "2026-01-01T00:00:00Z";

describe("the status roll-up", () => {
  const ha: ClusterRecord = { etag: "7", highAvailability: true, hasBeenRunning: true, haEnabledAt: STAMP };
  const rolling = (upgrading: string): ClusterRecord => ({ ...ha, stacks: { cluster: { nodes: {}, upgrading } } });
  const seen = (apiServers: number, etcd: number, more: Partial<Observation>): Observation => {
    const health = apiServers === 0 ? "unreachable" : apiServers + etcd === 6 ? "healthy" : "degraded";
    const summary: HealthSummary = {
      health,
      reason: "",
      version: "",
      nodes: {},
      components: {},
      warnings: [],
      workers: { ready: 0, expected: 0 },
      apiServers: { ready: apiServers, expected: 3 },
      etcd: { ready: etcd, expected: 3 },
    };
    return { summary, expiries: [], isServing: apiServers > 0, ...more };
  };

  test.each<[string, Observation, string, string, boolean]>([
    ["complete", seen(3, 3, { record: ha }), "Running", "ha-healthy", true],
    ["one server off", seen(2, 2, { record: ha }), "Degraded", "ha-degraded", true],
    ["one etcd off", seen(3, 2, { record: ha }), "Degraded", "ha-degraded", true],
    ["down", seen(0, 0, { known: { highAvailability: true, haEnabledAt: STAMP } }), "Degraded", "ha-unavailable", true],
    ["down, without HA", seen(0, 0, { known: { highAvailability: false } }), "Degraded", "", false],
    ["before the record", seen(1, 2, { known: { highAvailability: true } }), "Pending", "pending", false],
    ["being made", seen(2, 2, { record: { etag: "1", highAvailability: true } }), "Provisioning", "pending", false],
    ["in a roll", seen(2, 3, { record: rolling("2026-06-01T00:01:00Z") }), "Upgrading", "ha-degraded", true],
    ["after a failed roll", seen(2, 3, { record: rolling(STAMP) }), "Degraded", "ha-degraded", true],
    ["being destroyed", seen(3, 3, { record: { ...ha, deleting: true } }), "Degraded", "ha-healthy", true],
    ["foreign", seen(3, 3, {}), "Running", "", false],
    ["foreign and sick", seen(2, 3, {}), "Degraded", "", false],
  ])("%s", (_name, observation, phase, haPhase, haConfigured) => {
    const { apiServers, etcd } = observation.summary;
    const counts = haPhase ? [3, apiServers.ready, 3, etcd.ready] : [0, 0, 0, 0];
    const status = deriveStatus(observation, NOW);
    expect(status).toMatchObject({ phase, haPhase, haConfigured, haEnabledAt: haConfigured ? STAMP : "" });
    expect([
      status.haReplicasDesired,
      status.haReplicasReady,
      status.haEtcdReplicasDesired,
      status.haEtcdReplicasReady,
    ]).toEqual(counts);
  });

  test("warns of a roll that stopped, and of nodes in the last third of their certificates' life", () => {
    expect(deriveStatus(seen(3, 3, { record: rolling(STAMP) }), NOW).warnings).toEqual([
      expect.stringContaining("deploy again"),
    ]);
    const expiries = [
      { node: "old", expiresAt: "2026-06-01T00:50:00Z" },
      { node: "new", expiresAt: "2026-06-01T01:10:00Z" },
    ];
    expect(expiryWarnings(expiries, 3 * 3600_000, NOW)).toEqual([expect.stringContaining("of old last only until")]);
  });
});

describe("labels and taints", () => {
  const [, model] = managedNodes([
    ...nodeProps(1, 0),
    { name: "w1", role: "worker", address: "192.0.2.5", labels: { tier: "web" }, taints: ["gpu=new:NoSchedule"] },
  ]).nodes as [NodeModel, NodeModel];

  test("replace only what was set before", () => {
    const theirs = { key: "theirs", effect: "NoExecute" };
    const node = {
      metadata: {
        name: "w1",
        labels: { old: "1", theirs: "1", tier: "db" },
        annotations: { "kube-cluster/labels": "old,tier", "kube-cluster/taints": "gpu:NoSchedule,old:NoSchedule" },
      },
      spec: {
        taints: [theirs, { key: "gpu", value: "old", effect: "NoSchedule" }, { key: "old", effect: "NoSchedule" }],
      },
    };
    expect(labelsAndTaintsPatch(model, node)).toEqual({
      metadata: {
        labels: { old: null, tier: "web", "node-role.kubernetes.io/worker": "" },
        annotations: {
          "kube-cluster/labels": "node-role.kubernetes.io/worker,tier",
          "kube-cluster/taints": "gpu:NoSchedule",
        },
      },
      spec: { taints: [theirs, { key: "gpu", value: "new", effect: "NoSchedule" }] },
    });
  });
});

describe("the plan of a roll", () => {
  const managed = managedNodes([...nodeProps(1, 5), { name: "z", role: "etcd", address: "192.0.2.5" }]);
  const reporting = (name: string, annotations: Record<string, string>): Node => ({ metadata: { name, annotations } });
  const current = (name: string): Record<string, string> => ({
    "kube-cluster/revision": revisionOf(managed.model, managed.nodes.find((node) => node.name === name) as NodeModel),
  });
  const old = { "kube-cluster/revision": "old" };

  test("takes etcd first, and leaves out current nodes and this deploy's servers", () => {
    const registered = [
      ...["cp1", "z", "w1", "w2"].map((name) => reporting(name, old)),
      reporting("w3", current("w3")),
      reporting("w4", { ...current("w4"), "kube-cluster/rolling": "reverted" }),
    ];
    const workerNodes = [
      { id: "w2", since: "2026-06-01T00:00:01Z" },
      { id: "w5", since: STAMP },
    ];
    const names = (...proven: string[]): string[] =>
      outdatedNodes(managed, { workerNodes, deployStartedAt: "2026-06-01T00:00:00Z" }, registered, new Set(proven)).map(
        ({ model }) => model.name,
      );
    expect(names()).toEqual(["z", "cp1", "w1", "w4", "w5"]);
    expect(names("w2")).toContain("w2");
  });

  test("refuses to skip a minor that a stopped upgrade left out, or to take a pool past the control plane", () => {
    const metadata = { name: "cp1", labels: { "node-role.kubernetes.io/control-plane": "" } };
    const at = (kubeletVersion: string): Node[] => [{ metadata, status: { nodeInfo: { kubeletVersion } } }];
    const pool = { ...managed, nodes: managed.nodes.filter(({ role }) => role === "worker") };
    expect(() => refuseVersionSkew(managed, at("v1.33.4"))).not.toThrow();
    expect(() => refuseVersionSkew(managed, at("v1.32.9"))).toThrow("cp1 runs v1.32.9, and cannot go to 1.34.3");
    expect(() => refuseVersionSkew(pool, at("v1.33.4"))).toThrow("deploy the cluster's stack first");
  });

  test.each([
    [2, 2],
    ["50%", 2],
    ["1%", 1],
  ] as const)("with maxUnavailable %s takes %d of five workers", (maxUnavailable, count) => {
    expect(workersAtOnce({ ...managed, maxUnavailable })).toBe(count);
  });
});

describe("a file set", () => {
  const nodes = nodeProps(3, 1);

  function stamps(props: object, renewalPeriod = 0): Record<string, string | undefined> {
    const { model, nodes: all } = managedNodes(nodes, props, { renewalPeriod });
    const { files } = nodeConfigBuilder(model)(all[0] as NodeModel);
    const text = (name: string): string => files.find(({ path }) => path.endsWith(name))?.contents ?? "";
    const pods = `${text("/kubeadm.yaml")}${text("/etcd-pod.json")}`.matchAll(/STAMP","value":"([a-z-]+)-(\w+)"/g);
    const { stamps: units } = JSON.parse(text("/node.json")) as { stamps: object };
    return { ...units, ...Object.fromEntries([...pods].map(([, pod = "", stamp]) => [pod, stamp])) };
  }

  const KUBERNETES = ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet"];
  test.each<[string, object, number, string[]]>([
    ["a user's file", { files: [{ path: "/etc/a", contents: "a" }] }, 0, []],
    ["an image mirror", { mirrors: { images: { "docker.io": "https://mirror.example" } } }, 0, []],
    [
      "a label or a taint",
      { nodes: nodes.map((node) => ({ ...node, labels: { a: "b" }, taints: ["a:NoSchedule"] })) },
      0,
      [],
    ],
    ["a kubelet setting", { kubelet: { config: { maxPods: 50 } } }, 0, ["kubelet"]],
    ["an audit policy", { apiServer: { auditLog: true } }, 0, ["kube-apiserver"]],
    ["a proxy", { proxy: { url: "http://proxy.example" } }, 0, ["containerd", "kube-apiserver"]],
    ["a version", { version: "1.35.0" }, 0, KUBERNETES],
    ["a renewal", {}, 1, ["etcd", ...KUBERNETES]],
  ])("restarts only what %s concerns", (_name, props, renewalPeriod, restarted) => {
    const [before, after] = [stamps({}), stamps(props, renewalPeriod)];
    expect(
      Object.keys(after)
        .filter((name) => after[name] !== before[name])
        .sort(),
    ).toEqual(restarted);
  });

  test("gives a worker a key of its own, and no secret of the cluster", () => {
    const { model, nodes: all } = managedNodes(nodeProps(1, 2));
    const [first, second] = all
      .slice(1)
      .map((node) => nodeConfigBuilder(model)(node).files.filter(({ path }) => path.endsWith(".key")));
    expect(first?.map(({ path }) => path.split("/").at(-1)).sort()).toEqual([
      "file-set.key",
      "kubelet-client.key",
      "kubelet.key",
    ]);
    const shared = [...Object.values(SECRETS), ...(second ?? []).map(({ contents }) => contents)];
    expect(first?.filter(({ contents }) => shared.some((secret) => contents.includes(secret)))).toEqual([]);
  });
});
