import type { TerraformResource } from "cdktf";
import { Construct } from "constructs";
import type {
  FlavorSource,
  ImageSource,
  IOpenStackNetwork,
  NodePoolOptions,
  ServerOptions,
} from "../../lib/openstack/props/options";
import { ordinals } from "../../lib/openstack/props/pools";
import { checkServerPoolProps, type ServerPoolSpec } from "../../lib/openstack/props/standalone-schemas";
import type { ServerTemplate } from "../../lib/openstack/node-servers/template";
import { addressOf, escapeTemplate, expr, lazily } from "../terraform/expression";
import { ignoreChanges, replaceWhenCreated, replaceWith } from "../terraform/lifecycle";
import { planTime, TerraformData } from "../terraform/terraform-data";
import { addressOfPort, type CommonArguments, networkReference, type TaggedProps } from "./common";
import { BlockstorageVolumeV3 } from "./generated/blockstorage-volume-v3";
import { ComputeInstanceV2, type ComputeInstanceV2BlockDevice } from "./generated/compute-instance-v2";
import { ComputeServergroupV2 } from "./generated/compute-servergroup-v2";
import { NetworkingPortV2 } from "./generated/networking-port-v2";
import { imageId } from "./image";
import { findFlavor } from "./lookups";
import { addPlanTimestamp } from "./plan-timestamps";
import { PoolDrift } from "./pool-drift";

export interface OpenStackNodePoolProps
  extends TaggedProps, Omit<ServerOptions, "tags">, Pick<NodePoolOptions, "count" | "without"> {
  /** Servers are named `<name>-<ordinal>`, counting from 1. */
  readonly name: string;
  readonly image: ImageSource;
  readonly flavor: FlavorSource;
  readonly network: IOpenStackNetwork;
  /** Returns a server's user data. It is called at synth, so it may use constructs that are declared after the pool. */
  readonly userData: (node: OpenStackNode) => string;
  /** @default false */
  readonly configDrive?: boolean;
  /** Deletes servers for good, on a cloud where Nova keeps deleted servers for a while. @default false */
  readonly forceDelete?: boolean;
  /** A volume for each server, which outlives the server. `zonal` puts it in the server's zone. @default none */
  readonly dataVolume?: { readonly sizeGiB: number; readonly type?: string; readonly zonal?: boolean };
  /** Maps a server's name to any text. Each new text replaces the server once. @default none */
  readonly replaceServers?: Readonly<Record<string, string>>;
  /** Like `replaceServers`, but for data volumes. Replacing a volume also replaces its server. @default none */
  readonly replaceVolumes?: Readonly<Record<string, string>>;
}

/** One server, with the port and the volume that outlive it. */
export interface OpenStackNode {
  readonly name: string;
  readonly address: string;
  readonly port: NetworkingPortV2;
  readonly server: ComputeInstanceV2;
  readonly volume?: BlockstorageVolumeV3;
}

/** A change to any of these would rebuild, resize or replace every server of the pool at once. */
const SET_AT_CREATION = [
  "user_data",
  "image_id",
  "image_name",
  "flavor_id",
  "flavor_name",
  "availability_zone",
  "config_drive",
  "scheduler_hints",
  // The provider loses the port when Nova's reply lacks the network's name, and a rebuild can add a key pair.
  "network",
  "key_pair",
];

/** Cinder reports these attributes of a volume, and the provider would replace the volume if they differed. */
const VOLUME_ORIGIN = ["availability_zone", "snapshot_id", "source_vol_id", "backup_id"];

/** A pool of servers, each on its own port. Each server is a separate resource, so adding one changes no other. */
export class OpenStackNodePool extends Construct {
  readonly nodes: readonly OpenStackNode[];
  readonly serverGroup?: ComputeServergroupV2;
  /** @internal By node name, an expression for each requested replacement that says whether this plan performs it. */
  readonly replacing = new Map<string, string[]>();
  /** @internal */
  readonly spec: ServerPoolSpec;
  private readonly common: Required<Pick<CommonArguments, "tags">> & CommonArguments;
  private readonly imageId: string;
  private readonly flavorId: string;
  private readonly zones = new Map<string, string | undefined>();
  private declaredDrift?: PoolDrift;

  constructor(scope: Construct, id: string, { provider, ...props }: OpenStackNodePoolProps) {
    super(scope, id);
    const spec = (this.spec = checkServerPoolProps(this.node.path, {
      ...props,
      network: networkReference(props.network),
    }));
    const { name, antiAffinity = "none", zones = [] } = spec;
    this.common = { provider, tags: spec.tags.map(escapeTemplate) };
    this.imageId = imageId(this, name, spec.image, this.common);
    this.flavorId = findFlavor(this, "flavor", spec.flavor, this.common).id;
    if (antiAffinity !== "none") {
      const policies = [antiAffinity === "hard" ? "anti-affinity" : "soft-anti-affinity"];
      this.serverGroup = new ComputeServergroupV2(this, "group", {
        // The timestamp in the name shows whether a plan creates the group (see `planTime`).
        name: `${name} ${planTime()}`,
        provider,
        policies,
      });
      ignoreChanges(this.serverGroup, "name");
    }
    const lastInZone = new Map<string | undefined, OpenStackNode>();
    this.nodes = ordinals(spec).map((ordinal) => {
      const zone = zones[(ordinal - 1) % zones.length];
      const node = this.addNode(ordinal, escapeTemplate(zone), props.userData);
      this.zones.set(node.name, zone);
      // Nova schedules concurrent servers without regard to each other and can run out of retries, so we chain them.
      const previous = antiAffinity === "none" ? undefined : lastInZone.get(zone);
      if (previous) node.server.dependsOn = [addressOf(previous.server)];
      lastInZone.set(zone, node);
      return node;
    });
  }

  /** @internal How the servers differ from the props. It is declared on first use. */
  get drift(): PoolDrift {
    const { spec, nodes, zones, imageId, flavorId, serverGroup: group } = this;
    return (this.declaredDrift ??= new PoolDrift(this, "drift", { spec, nodes, zones, imageId, flavorId, group }));
  }

  /** @internal What the controller needs to create more servers like these. */
  get template(): ServerTemplate {
    const { tags, bootVolume, configDrive } = this.spec;
    return { image: this.imageId, flavor: this.flavorId, group: this.serverGroup?.id, tags, bootVolume, configDrive };
  }

  /** @internal Neutron chooses the address, so it cannot clash with a router's or a DHCP port's. */
  addPort(scope: Construct, name: string): NetworkingPortV2 {
    const { network, securityGroupIds } = this.spec;
    return new NetworkingPortV2(scope, "port", {
      ...this.common,
      name,
      networkId: network.networkId,
      adminStateUp: true,
      fixedIp: [{ subnetId: network.subnetId }],
      securityGroupIds: securityGroupIds.length > 0 ? securityGroupIds : undefined,
    });
  }

  private addNode(
    ordinal: number,
    zone: string | undefined,
    userData: OpenStackNodePoolProps["userData"],
  ): OpenStackNode {
    const { bootVolume, configDrive, forceDelete, replaceServers } = this.spec;
    const name = `${this.spec.name}-${ordinal}`;
    const scope = new Construct(this, String(ordinal));
    const port = this.addPort(scope, name);
    const volume = this.addVolume(scope, name, zone);
    const server = new ComputeInstanceV2(scope, "server", {
      ...this.common,
      name,
      flavorId: this.flavorId,
      availabilityZone: zone,
      configDrive,
      forceDelete: forceDelete || undefined,
      imageId: bootVolume ? undefined : this.imageId,
      blockDevice: this.blockDevices(volume),
      network: [{ port: port.id }],
      schedulerHints: this.serverGroup && [{ group: this.serverGroup.id }],
      userData: lazily(() => expr`sensitive(${userData(node)})`),
    });
    // A new data volume, at index 1, does replace its server.
    ignoreChanges(server, ...SET_AT_CREATION, volume ? "block_device[0]" : "block_device");
    replaceWhenCreated(server, "network_mode", port.id);
    addPlanTimestamp(server, "metadata");
    this.replaceOnRequest(server, name, replaceServers[name]);
    const node: OpenStackNode = {
      name,
      address: addressOfPort(port),
      port,
      server,
      volume,
    };
    return node;
  }

  private addVolume(scope: Construct, name: string, zone: string | undefined): BlockstorageVolumeV3 | undefined {
    const { dataVolume, replaceVolumes } = this.spec;
    if (!dataVolume) return undefined;
    const volume = new BlockstorageVolumeV3(scope, "volume", {
      name: `${name}-data`,
      provider: this.common.provider,
      size: dataVolume.sizeGiB,
      volumeType: escapeTemplate(dataVolume.type),
      availabilityZone: dataVolume.zonal ? zone : undefined,
      enableOnlineResize: true,
      // Volumes do not support tags.
      metadata: Object.fromEntries(this.spec.tags.flatMap(tagAsEntry)),
    });
    // Cinder adds keys of its own to the metadata of an attached volume.
    ignoreChanges(volume, ...VOLUME_ORIGIN, "volume_type", 'metadata["attached_mode"]', 'metadata["readonly"]');
    addPlanTimestamp(volume, "metadata");
    this.replaceOnRequest(volume, name, replaceVolumes[name]);
    return volume;
  }

  /** The volume is attached at boot and released with the server, so that a mounted disk is never detached. */
  private blockDevices(volume: BlockstorageVolumeV3 | undefined): ComputeInstanceV2BlockDevice[] | undefined {
    const { bootVolume } = this.spec;
    if (!volume && !bootVolume) return undefined;
    const root = { bootIndex: 0, sourceType: "image", uuid: this.imageId, deleteOnTermination: true };
    return [
      bootVolume
        ? {
            ...root,
            destinationType: "volume",
            volumeSize: bootVolume.sizeGiB,
            volumeType: escapeTemplate(bootVolume.type),
          }
        : { ...root, destinationType: "local" },
      ...(volume
        ? [
            {
              bootIndex: -1,
              sourceType: "volume",
              destinationType: "volume",
              uuid: volume.id,
              deleteOnTermination: false,
            },
          ]
        : []),
    ];
  }

  private replaceOnRequest(resource: TerraformResource, name: string, request: string | undefined): void {
    // It always exists, because only a change of it causes a replacement. Without a request, it keeps the previous one.
    const last = new TerraformData(resource, "replacement", { value: planTime(), frozen: true, key: request ?? "" });
    if (request === undefined) ignoreChanges(last, "triggers_replace");
    else this.replacing.set(name, [...(this.replacing.get(name) ?? []), last.isNew]);
    replaceWith(resource, last);
  }
}

function tagAsEntry(tag: string): [string, string][] {
  const [, key, value = ""] = /^([\w.:-]+)(?:=(.*))?$/s.exec(tag) ?? [];
  return key === undefined ? [] : [[key, escapeTemplate(value)]];
}
