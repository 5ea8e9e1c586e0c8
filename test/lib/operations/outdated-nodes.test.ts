import type { Node } from "../../../lib/kube";
import type { NodeModel } from "../../../lib/model/node";
import { revisionOf } from "../../../lib/model/revision";
import { workersAtOnce } from "../../../lib/operations/drain/max-unavailable";
import { outdatedNodes, refuseVersionSkew, withBoots } from "../../../lib/operations/rollout/outdated-nodes";
import { managedNodes, nodeProps } from "../../support/cluster-model";

const EARLIER = "2026-01-01T00:00:00Z";

describe("the plan of a rolling update", () => {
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
      { id: "w5", since: EARLIER },
    ];
    const names = (...knownOutdated: string[]): string[] =>
      outdatedNodes(
        managed,
        { workerNodes, deployStartedAt: "2026-06-01T00:00:00Z" },
        registered,
        new Set(knownOutdated),
      ).map(({ model }) => model.name);
    expect(names()).toEqual(["z", "cp1", "w1", "w4", "w5"]);
    expect(names("w2")).toContain("w2");
  });

  test("reboots a node once for each request, unless it joined after the request", () => {
    const rebootRequestedAt = "2026-06-01T00:00:00Z";
    const node = (name: string, creationTimestamp: string, rebootedFor?: string): Node => ({
      metadata: {
        name,
        creationTimestamp,
        annotations: rebootedFor ? { "kube-cluster/rebooted-for": rebootedFor } : {},
      },
    });
    const registered = [
      node("w1", EARLIER),
      node("w2", EARLIER, rebootRequestedAt),
      node("w3", "2026-06-01T00:00:01Z"),
      node("z", EARLIER, "2026-05-01T00:00:00Z"),
    ];
    expect(withBoots({ ...managed, rebootRequestedAt }, [], registered, [])).toMatchObject([
      { model: { name: "z" }, needsReboot: true, hasCurrentConfig: true },
      { model: { name: "w1" }, needsReboot: true },
    ]);
    expect(withBoots(managed, [], registered, [])).toEqual([]);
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
    expect(workersAtOnce(maxUnavailable, 5)).toBe(count);
  });
});
