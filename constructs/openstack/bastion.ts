import { Construct } from "constructs";
import { IGNITION_VERSION } from "../../lib/node/ignition";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { expr } from "../terraform/expression";
import { ignoreChanges, replaceWith } from "../terraform/lifecycle";
import { TerraformData } from "../terraform/terraform-data";
import type { PoolContext } from "./cluster-pool";
import type { OpenStackProps } from "./common";
import { addFloatingIp } from "./floating-ip";
import { OpenStackNodePool } from "./node-pool";

type BastionProps = NonNullable<OpenStackSpec["bastion"]> & OpenStackProps;

/** A jump host. It has no data and none of the cluster's keys, so a change of the SSH keys simply replaces it. */
export class Bastion extends Construct {
  readonly address: string;
  readonly servers: OpenStackNodePool;

  constructor(
    scope: Construct,
    id: string,
    context: PoolContext,
    { flavor, image, bootVolume, provider }: BastionProps,
  ) {
    super(scope, id);
    const { spec, tags, imageId, securityGroups } = context;
    const network = context.network.reference;
    const name = `${spec.name}-bastion`;
    const keys = spec.sshKeys.map((key) => expr`trimspace(${key})`);
    const payload = expr`jsonencode(${{ ignition: { version: IGNITION_VERSION }, passwd: { users: [{ name: "core", sshAuthorizedKeys: keys }] } }})`;
    this.servers = new OpenStackNodePool(this, "pool", {
      provider,
      tags,
      name,
      network,
      flavor: flavor ?? spec.flavor,
      bootVolume: bootVolume ?? spec.bootVolume,
      image: image ?? { id: imageId },
      securityGroupIds: securityGroups.idsOf(["bastion"]),
      count: 1,
      zones: spec.zones,
      configDrive: spec.configDrive,
      forceDelete: spec.forceDelete,
      userData: () => payload,
      replaceServers: { [`${name}-1`]: expr`sha256(${payload})` },
    });
    const { nodes } = this.servers;
    // The user's request is separate from `replaceServers` above, so that removing the entry again replaces nothing.
    const request = spec.replace.servers[`${name}-1`];
    const last = new TerraformData(this, "replacement", { key: request ?? "" });
    if (request === undefined) ignoreChanges(last, "triggers_replace");
    for (const { server } of nodes) replaceWith(server, last);
    const where = { externalNetwork: network.externalNetwork ?? "", port: nodes[0]?.port ?? "" };
    this.address = addFloatingIp(this, { provider, tags, description: name, ...where }).address;
  }
}
