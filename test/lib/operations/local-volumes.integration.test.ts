import type { ServerChange } from "../../../lib/model/server-updates";
import { refuseErasingVolumes } from "../../../lib/operations/rollout/local-volumes";
import { withBoots } from "../../../lib/operations/rollout/outdated-nodes";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { useApiServer } from "../../support/use-api-server";

const server = useApiServer();
const managed = managedNodes(nodeProps(1, 2));

async function addVolume(name: string, node: string, more: object): Promise<void> {
  const matchExpressions = [{ key: "kubernetes.io/hostname", operator: "In", values: [node] }];
  const spec = {
    capacity: { storage: "1Gi" },
    accessModes: ["ReadWriteOnce"],
    claimRef: { namespace: "shop", name: "db" },
    nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions }] } },
    ...more,
  };
  await server().client.request("POST", "/api/v1/persistentvolumes", { body: { metadata: { name }, spec } });
}

function check(node: string, more: Partial<ServerChange> = {}): Promise<void> {
  const registered = [{ metadata: { name: node, labels: { "kubernetes.io/hostname": node } } }];
  const change = {
    node,
    id: "a",
    image: "b",
    flavor: "c",
    needsRebuild: true,
    needsResize: false,
    isUnfinished: false,
    ...more,
  };
  return refuseErasingVolumes(server().client, withBoots(managed, [], registered, [change]), Date.now() + 60_000);
}

test("a rebuild is refused only for a node that has a claim's data on its own disk", async () => {
  await addVolume("folder", "w1", { hostPath: { path: "/opt/a" } });
  await addVolume("local", "w1", { local: { path: "/opt/b" } });
  await addVolume("unclaimed", "w2", { local: { path: "/opt/b" }, claimRef: undefined });
  await addVolume("cinder", "w2", { csi: { driver: "cinder.csi.openstack.org", volumeHandle: "a" } });

  await expect(check("w1")).rejects.toThrow(/- w1: folder, of the claim shop\/db\n- w1: local, .*\nMove the data/);
  await check("w2");
  await check("w1", { needsRebuild: false, needsResize: true });
});
