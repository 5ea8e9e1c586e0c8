// Makes in the lab what the cloud controller and Cinder's driver would make for a cluster.
import type { Service } from "../../../dev/lab";
import { stored } from "../../support/bare-cluster";
import { ownerFieldsOf } from "../../support/leftovers";
import { type LabApp, STACK } from "./lab-app";
import { read } from "./probes";

export async function make(
  app: LabApp,
  service: Service,
  path: string,
  kind: string,
  body: object,
): Promise<Record<string, string>> {
  const reply = await app.project.request<Record<string, Record<string, string>>>(service, "POST", path, {
    [kind]: body,
  });
  return reply[kind] ?? {};
}

export function ownerOf(app: LabApp): string {
  return `test-${stored(app.terraform.statePath(STACK), /^cluster_state_secrets/).triggers.clusterId}`;
}

export async function idOf(app: LabApp, kind: string, name: string): Promise<string> {
  return (await app.project.inventory()).find((item) => item.kind === kind && item.name === name)?.id ?? "";
}

export async function allIds(app: LabApp): Promise<string[]> {
  return (await app.project.inventory()).map(({ id }) => id).sort();
}

export async function makeVolume(app: LabApp, owner: string): Promise<string> {
  return (await make(app, "volume", "/volumes", "volume", { size: 1, ...ownerFieldsOf.volume(owner) })).id ?? "";
}

/** A claim's volume with its PersistentVolume, which is named by the volume's id. */
export async function makeClaim(app: LabApp, owner: string, persistentVolumeReclaimPolicy: string): Promise<string> {
  const id = await makeVolume(app, owner);
  const csi = { driver: "cinder.csi.openstack.org", volumeHandle: id };
  const spec = { csi, capacity: { storage: "1Gi" }, accessModes: ["ReadWriteOnce"], persistentVolumeReclaimPolicy };
  const input = JSON.stringify({ apiVersion: "v1", kind: "PersistentVolume", metadata: { name: id }, spec });
  await app.kubectl(["create", "-f", "-"], { input });
  return id;
}

/** A Service's load balancer, floating IP and security group. */
export async function makeService(app: LabApp, owner: string, subnet: string): Promise<void> {
  const [external] = (await read(app.project, "network", "/v2.0/networks?router:external=true")) as { id: string }[];
  const balancer = await make(app, "load-balancer", "/v2/lbaas/loadbalancers", "loadbalancer", {
    ...ownerFieldsOf.loadBalancer(owner),
    vip_subnet_id: subnet,
  });
  await make(app, "network", "/v2.0/floatingips", "floatingip", {
    ...ownerFieldsOf.floatingIp(owner),
    floating_network_id: external?.id,
    port_id: balancer.vip_port_id,
  });
  await make(app, "network", "/v2.0/security-groups", "security_group", ownerFieldsOf.securityGroup(owner));
}
