import type { TerraformResource } from "cdktf";
import { Construct } from "constructs";
import type { EtcdDisk } from "../../lib/model/node";
import type { NodeGroup } from "../../lib/model/node-group";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import { SCALED_LABEL } from "../../lib/model/scaled-pool";
import { nodeSettingsOf, type PoolSpec, scaledNames, volumeDevices } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { poolProp } from "../../lib/props/node-props";
import type { ClusterCore } from "../cluster/cluster-core";
import type { NodeLifecycle } from "../cluster/node-lifecycle";
import { Restore } from "../cluster/restore";
import { dependOn, replaceWith } from "../terraform/lifecycle";
import { tokenAs } from "../terraform/document";
import { expr } from "../terraform/expression";
import { TerraformData } from "../terraform/terraform-data";
import type { ClusterNetwork } from "./cluster-network";
import { addressOfPort, cloudResourcesIn, type OpenStackProps } from "./common";
import { guardEtcdVolumes } from "./etcd-loss-guard";
import { type OpenStackNode, OpenStackNodePool } from "./node-pool";
import { poolGroups } from "./pool-groups";
import type { SecurityGroups } from "./security-groups";

export interface PoolContext {
  readonly spec: OpenStackSpec;
  readonly tags: string[];
  readonly imageId: string;
  readonly network: ClusterNetwork;
  readonly securityGroups: SecurityGroups;
}

/**
 * A pool of servers that are nodes of a cluster. The constructor declares the servers and ports. `join` adds the
 * Ignition payloads later, because they need the ports' addresses.
 */
export class ClusterPool extends Construct {
  readonly servers: OpenStackNodePool;

  private readonly scaled: readonly { readonly name: string; readonly port: OpenStackNode["port"] }[];
  private payloads = new Map<string, string>();

  constructor(
    scope: Construct,
    readonly spec: PoolSpec,
    private readonly context: PoolContext,
    { provider }: OpenStackProps,
  ) {
    super(scope, spec.name);
    const { spec: cluster, tags, imageId, network, securityGroups } = context;
    const { count, without, flavor, image = { id: imageId }, zones, bootVolume, antiAffinity, runsEtcd } = spec;
    const dataVolume = runsEtcd ? { ...cluster.etcd.volume, zonal: cluster.zonalVolumes } : undefined;
    const groups = poolGroups(cluster, spec, securityGroups);
    this.servers = new OpenStackNodePool(this, "Default", {
      provider,
      tags: [...new Set([...tags, ...spec.tags])],
      count,
      without,
      flavor,
      image,
      zones,
      bootVolume,
      antiAffinity,
      dataVolume,
      name: `${cluster.name}-${spec.name}`,
      network: network.reference,
      securityGroupIds: groups.onPort,
      configDrive: cluster.configDrive,
      forceDelete: cluster.forceDelete,
      replaceServers: cluster.replace.servers,
      replaceVolumes: cluster.replace.etcdVolumes,
      userData: ({ name }) => this.payloads.get(name) ?? "",
    });
    this.scaled = scaledNames(cluster.name, spec).map((name, index) => ({
      name,
      port: this.servers.addPort(new Construct(this, `a${index + 1}`), name),
    }));
    for (const node of [...this.servers.nodes, ...this.scaled]) groups.addTo(node, { provider });
  }

  join(core: ClusterCore, lifecycle: NodeLifecycle): void {
    const { nodes } = this.servers;
    const { cidr, gateway, dnsServers, mtu } = this.context.network;
    const staticNetwork = this.context.spec.network.dhcp ? undefined : { cidr, gateway, dnsServers, mtu };
    const bootstrapVolumes = this.spec.runsEtcd ? this.storeBootstrapVolumes(lifecycle.generation) : undefined;
    const group: NodeGroup = {
      common: { ...nodeSettingsOf(this.spec), staticNetwork },
      members: nodes.map((node) => ({
        name: node.name,
        address: node.address,
        etcdDisk: bootstrapVolumes === undefined ? undefined : etcdDisk(node, bootstrapVolumes),
      })),
    };
    const restore = this.spec.runsEtcd ? this.addRestore(lifecycle) : undefined;
    this.payloads = core.payloads(this, [group], restore?.request);
    for (const resource of [this.servers.serverGroup, ...nodes.flatMap(({ server, volume }) => [server, volume])])
      if (resource) replaceWith(resource, lifecycle.generation);
    const { destroyGuard } = core.props.state;
    // A server depends on its volume.
    if (destroyGuard && this.spec.role !== "worker") dependOn(destroyGuard, ...nodes.map(({ server }) => server));
    for (const [name, requests] of this.servers.replacing)
      lifecycle.expectReplacement(name, expr`anytrue(${requests})`);
    const { drift } = this.servers;
    if (this.spec.serverUpdates === "roll" && this.context.spec.health.enabled)
      lifecycle.rollServers({
        name: this.spec.name,
        prop: poolProp(group.common) ?? "",
        ...drift.leaveToGate(lifecycle.gate.barrier.runsInThisPlan),
      });
    lifecycle.pending.report(drift.pending(this.spec.image ?? this.context.spec.image, true));
    lifecycle.addNodes(
      group,
      nodes.map((node) => ({ name: node.name, id: node.server.id, ownResources: resourcesOf(node.port) })),
    );
    if (this.spec.maxCount !== undefined) this.addScaledNodes(lifecycle, group.common);
  }

  private addScaledNodes(lifecycle: NodeLifecycle, common: NodeGroup["common"]): void {
    const { zones } = this.spec;
    const members = this.scaled.map(({ name, port }, index) => ({
      name,
      address: addressOfPort(port),
      port: port.id,
      zone: zones[index % zones.length],
    }));
    lifecycle.addScaledNodes(
      {
        common: { ...common, labels: { ...common.labels, [SCALED_LABEL]: "true" } },
        members,
        template: this.servers.template,
      },
      this.scaled.map(({ name, port }) => ({ name, id: port.id, ownResources: resourcesOf(port) })),
    );
  }

  /** A new `restore.id` replaces the server of every member. Their volumes stay. */
  private addRestore(lifecycle: NodeLifecycle): Restore {
    const { nodes } = this.servers;
    const { spec: cluster } = this.context;
    const { generation } = lifecycle;
    const disks = Object.fromEntries(nodes.map(({ name, volume }) => [name, volume?.id]));
    // It exists even without the prop, because `replace_triggered_by` does not react to a new resource.
    const restore = new Restore(this, "restore", { restore: cluster.restore, generation, disks });
    for (const { server } of nodes) replaceWith(server, restore);
    guardEtcdVolumes(restore, nodes, generation, cluster);
    lifecycle.pending.report(restore.pending);
    return restore;
  }

  /** Only a cluster's original volumes may bootstrap etcd, so that later blank ones never start an empty cluster. */
  private storeBootstrapVolumes(generation: TerraformData): string {
    const bootstrapVolumes = new TerraformData(this, CONSTRUCT_IDS.bootstrapVolumes, {
      value: this.servers.nodes.map(({ volume }) => volume?.id),
      frozen: true,
    });
    replaceWith(bootstrapVolumes, generation);
    return bootstrapVolumes.value;
  }
}

/** A drain already depends on the server, port and volume through its id. Repeating them would slow each plan. */
function resourcesOf(port: OpenStackNode["port"]): TerraformResource[] {
  return port.node.children.flatMap(cloudResourcesIn);
}

function etcdDisk({ volume }: OpenStackNode, bootstrapVolumes: string): EtcdDisk | undefined {
  if (!volume) return undefined;
  const { id } = volume;
  return {
    devices: volumeDevices(id, expr`substr(${id}, 0, 20)`, expr`replace(${id}, "-", "")`),
    founding: tokenAs<boolean>(expr`contains(${bootstrapVolumes}, ${id})`),
  };
}
