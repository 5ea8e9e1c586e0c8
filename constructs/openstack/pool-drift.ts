// Reports how a pool's servers differ from its props. Terraform would otherwise change all servers at once.
import { Construct } from "constructs";
import type { ImageSpec } from "../../lib/openstack/props/pools";
import type { ServerPoolSpec } from "../../lib/openstack/props/standalone-schemas";
import { IMAGE_KEY } from "../../lib/openstack/server-updates/metadata-keys";
import { UUID } from "../../lib/util/uuid";
import type { RolledPool } from "../cluster/node-boots";
import { named } from "../terraform/document";
import { code, expr } from "../terraform/expression";
import { type Pending, sentenceAbout } from "../terraform/pending";
import type { ComputeServergroupV2 } from "./generated/compute-servergroup-v2";
import type { OpenStackNode } from "./node-pool";
import { isCreatedByThisPlan, isUploadedNow } from "./plan-timestamps";

export interface PoolDriftProps {
  readonly spec: ServerPoolSpec;
  readonly nodes: readonly OpenStackNode[];
  /** The zone that each node should be in, by name. */
  readonly zones: ReadonlyMap<string, string | undefined>;
  readonly imageId: string;
  readonly flavorId: string;
  readonly group?: ComputeServergroupV2;
}

const REPLACE_SERVERS = "name them in replace.servers, one in each deploy";
const REPLACE_VOLUMES =
  "With three or more members, name one in each deploy in replace.etcdVolumes. With one, that would delete etcd's data";

/** Only an imported server lacks `config_drive`. Nova does not report all the settings that it was created with. */
const IS_IMPORTED = "n.server.config_drive == null";

/**
 * In each comparison, `n` is an entry of `nodes`. The comparisons are chained with `? :`, because the result of `&&`
 * and `||` is unknown as soon as one operand is.
 */
export class PoolDrift extends Construct {
  private readonly nodes: string;
  /** For a pool whose servers the gate rolls: an expression for whether this plan runs the gate. */
  private isRolledNow?: string;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: PoolDriftProps,
  ) {
    super(scope, id);
    const entry = ({ name, server, port, volume }: OpenStackNode): object => ({
      name,
      zone: props.zones.get(name),
      server: server.fqn,
      port: port.fqn,
      volume: volume?.fqn,
    });
    const boot = code(
      'one([for d in n.server.block_device : d if d.boot_index == 0 && d.destination_type == "volume"])',
    );
    const more = { boot, made: isCreatedByThisPlan(code("n.server.metadata")) };
    this.nodes = named(this, "nodes", () => expr`[for n in ${props.nodes.map(entry)} : merge(n, ${more})]`);
  }

  /**
   * Leaves the image and the flavor to the gate. The state learns of its work only in the next plan, so `usage` and
   * `outdated` anticipate it, or that plan would not be empty.
   */
  leaveToGate(runsInThisPlan: string): Omit<RolledPool, "name" | "prop"> {
    this.isRolledNow = runsInThisPlan;
    return {
      settings: { image: this.props.imageId, flavor: this.props.flavorId },
      otherImage: this.serversWhere(this.otherImage),
      otherFlavor: this.serversWhere(this.otherFlavor),
    };
  }

  /**
   * Returns an expression that lists each server's `cpu`, `memory` and `storage`. `asked` are the sizes of the pool's
   * flavor, and `flavors` those of others by name. A server whose flavor is not among them counts with the pool's.
   */
  usage(asked: object, flavors: string): string {
    const { bootVolume, dataVolume } = this.props.spec;
    const name = this.isRolledNow ? "" : expr`n.made ? "" : ${this.otherFlavor} ? n.server.flavor_name : ""`;
    const boot = expr`n.made ? ${bootVolume?.sizeGiB} : try(n.boot.volume_size, null)`;
    const sizes = expr`{ cpu = f.vcpus, memory = f.ram, storage = coalesce(${boot}, f.disk) + ${dataVolume?.sizeGiB ?? 0} }`;
    return expr`[for n in ${this.nodes} : [for f in [try(${flavors}[${name}], ${asked})] : ${sizes}][0]]`;
  }

  /** An expression for the names of the servers whose image or flavor differs from the pool's. */
  get outdated(): string {
    return this.serversWhere(
      expr`${this.isRolledNow ?? false} ? false : ${this.otherFlavor} ? true : ${this.otherImage}`,
    );
  }

  /** `image` is the prop as the user gave it. The pool's own spec may have the id that the name resolves to. */
  pending(image: ImageSpec, canRoll = false): Pending {
    const orRoll = canRoll ? ' Or set serverUpdates to "roll", with health.enabled.' : "";
    const { name, flavor, zones, bootVolume, configDrive, antiAffinity, dataVolume } = this.props.spec;
    const report = (prop: string, difference: string, differs: string | false | undefined, more = ""): string =>
      differs
        ? sentenceAbout(
            this.serversWhere(differs),
            (names) =>
              `${prop}: these servers of ${name} ${difference}: ${names}. To apply it, ${REPLACE_SERVERS}.${more}`,
          )
        : "";
    const otherConfigDrive = expr`${code(IS_IMPORTED)} ? false : n.server.config_drive != ${configDrive}`;
    const isDetached = expr`n.port.device_id != n.server.id && !try(contains(n.port.all_fixed_ips, n.server.access_ip_v4), false)`;
    const sentences = [
      report("flavor", "have another flavor", !this.isRolledNow && this.otherFlavor, orRoll),
      report("image", "have another image", !this.isRolledNow && this.otherImage, orRoll),
      report("zones", "are in another zone", zones?.length ? otherZone("n.server") : false),
      report("bootVolume", "have another root disk", this.otherRootDisk),
      report("configDrive", "have another setting", otherConfigDrive),
      report("antiAffinity", "are not in its server group", this.outsideGroup),
      sentenceAbout(
        this.serversWhere(isDetached),
        (names) => `These servers of ${name} are not on their port: ${names}. Attach it again, or ${REPLACE_SERVERS}.`,
      ),
      // A deploy adopts a server that a killed deploy left, whatever state that server is in.
      sentenceAbout(
        this.serversWhere(code('n.server.power_state == "error"')),
        (names) => `These servers of ${name} are in ERROR: ${names}. Repair them, or ${REPLACE_SERVERS}.`,
      ),
      ...this.volumeSentences,
    ];
    return {
      sentences: expr`${sentences}`,
      asked: { flavor, image, zones, bootVolume, configDrive, antiAffinity, dataVolume },
    };
  }

  private get volumeSentences(): string[] {
    const { name, dataVolume, zones = [] } = this.props.spec;
    const { type, zonal } = dataVolume ?? {};
    const report = (prop: string, difference: string, differs: string, advice: string): string =>
      sentenceAbout(
        expr`[for n in ${this.nodes} : n.name if ${differs}]`,
        (names) => `${prop}: the etcd volumes of these servers of ${name} ${difference}: ${names}. ${advice}.`,
      );
    // Cinder returns the type's name, which cannot be compared with an id.
    const otherType = expr`can(regex(${`(?i)${UUID.source}`}, ${type})) ? false : n.volume.volume_type != ${type}`;
    return [
      type === undefined
        ? ""
        : report("etcd.volume.type", "have another type", otherType, "To apply it, retype them in Cinder"),
      zonal && zones.length > 0
        ? report("zonalVolumes", "are in another zone", otherZone("n.volume"), REPLACE_VOLUMES)
        : "",
    ];
  }

  private get otherFlavor(): string {
    return expr`n.server.flavor_id != ${this.props.flavorId}`;
  }

  private get otherImage(): string {
    const { imageId } = this.props;
    const current = expr`n.boot == null ? n.server.image_id : try(n.server.all_metadata[${IMAGE_KEY}], n.boot.uuid)`;
    return expr`${isUploadedNow(this, imageId)} ? true : ${current} != ${imageId}`;
  }

  private get otherRootDisk(): string {
    const { bootVolume } = this.props.spec;
    // An import takes any bootable volume for the root disk.
    if (!bootVolume) return expr`${code(IS_IMPORTED)} ? false : n.boot != null`;
    const otherType =
      bootVolume.type === undefined ? false : expr`!(${code(IS_IMPORTED)}) && n.boot.volume_type != ${bootVolume.type}`;
    return expr`n.boot == null ? true : n.boot.volume_size != ${bootVolume.sizeGiB} || ${otherType}`;
  }

  private get outsideGroup(): string | undefined {
    const { group } = this.props;
    if (!group) return undefined;
    // A group's members are read before its servers are created, and an imported server has no scheduler hints.
    const isIn = expr`contains(n.server.scheduler_hints[*].group, ${group.id}) || try(contains(${group.fqn}.members, n.server.id), false)`;
    return expr`strcontains(${group.name}, plantimestamp()) ? true : !(${isIn})`;
  }

  private serversWhere(differs: string): string {
    return expr`[for n in ${this.nodes} : n.name if (n.made ? false : ${differs})]`;
  }
}

/** Nova also accepts `zone:host`, but returns only the zone. A shelved server may be in no zone. */
function otherZone(resource: string): string {
  return expr`!contains([n.zone, split(":", n.zone)[0]], coalesce(${code(resource)}.availability_zone, n.zone))`;
}
