import type { NodeModel } from "../../../lib/model/node";
import { labelsAndTaintsPatch } from "../../../lib/operations/reconcile/node-labels";
import { managedNodes, nodeProps } from "../../support/cluster-model";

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
