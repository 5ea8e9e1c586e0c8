// The provider replaces a resource when a ForceNew attribute differs from what it last read. Its schema does not list
// those attributes, so this table comes from its source at v3.4.0. New bindings with a new attribute fail the test.
import { cloudResourcesIn } from "../../../constructs/openstack/common";
import { addressOf } from "../../../constructs/terraform/expression";
import { newCluster, Synthesized } from "../../support/synth";

interface Attributes {
  /** ForceNew, and read from the cloud. */
  readonly ignored: string;
  /** ForceNew and read, but computed: while the configuration has no value, any answer is accepted. */
  readonly unset: string;
  /** ForceNew, but only a change of the configuration, or of another resource's id, makes a difference. */
  readonly ours: string;
  readonly notForceNew: string;
}

const TYPES: Readonly<Record<string, Attributes>> = {
  compute_instance_v2: {
    // The flavor is ForceNew once the old one has been deleted, and a new image would rebuild the server.
    ignored: "availability_zone flavor_id flavor_name image_id image_name key_pair network",
    unset: "hypervisor_hostname region",
    ours: "availability_zone_hints block_device config_drive network_mode scheduler_hints user_data",
    notForceNew:
      "admin_pass force_delete metadata name personality power_state security_groups stop_before_destroy tags vendor_options",
  },
  blockstorage_volume_v3: {
    ignored: "availability_zone backup_id snapshot_id source_vol_id",
    unset: "region",
    ours: "consistency_group_id image_id scheduler_hints source_replica",
    notForceNew: "description enable_online_resize metadata name size volume_retype_policy volume_type",
  },
  networking_port_v2: {
    ignored: "network_id",
    unset: "device_id device_owner mac_address region tenant_id",
    ours: "value_specs",
    notForceNew:
      "admin_state_up allowed_address_pairs binding description dns_name extra_dhcp_option fixed_ip name no_fixed_ip " +
      "no_security_groups port_security_enabled qos_policy_id security_group_ids tags",
  },
  networking_floatingip_v2: {
    ignored: "pool",
    unset: "address dns_domain dns_name region tenant_id",
    ours: "value_specs",
    notForceNew: "description fixed_ip port_id subnet_id subnet_ids tags",
  },
  lb_loadbalancer_v2: {
    ignored: "availability_zone flavor_id loadbalancer_provider vip_port_id vip_subnet_id",
    unset: "region vip_address vip_network_id",
    ours: "tenant_id",
    notForceNew: "admin_state_up description name security_group_ids tags vip_qos_policy_id",
  },
  // Replacing the network would replace the ports too.
  networking_network_v2: {
    ignored: "",
    unset: "availability_zone_hints region tenant_id transparent_vlan",
    ours: "value_specs",
    notForceNew:
      "admin_state_up description dns_domain external mtu name port_security_enabled qos_policy_id segments shared tags",
  },
};

const words = (...lists: string[]): string[] => lists.join(" ").split(" ").filter(Boolean).sort();

describe.each(["amphora", "ovn"])("with %s", (provider) => {
  const nodePools = [{ name: "web", count: 1, bootVolume: { sizeGiB: 20 }, antiAffinity: "soft" }];
  const cluster = newCluster({ loadBalancer: { provider }, zones: ["az1"], zonalVolumes: true, nodePools });
  const { blocks } = new Synthesized(cluster);

  test.each(Object.entries(TYPES))("nothing that the cloud answers replaces a %s", (type, decided) => {
    const resources = cloudResourcesIn(cluster).filter((each) => each.terraformResourceType === `openstack_${type}`);
    expect(resources).not.toEqual([]);
    for (const resource of resources) {
      const schema = (resource as unknown as { synthesizeAttributes(): object }).synthesizeAttributes();
      const { ignored, unset, ours, notForceNew } = decided;
      expect(Object.keys(schema).sort()).toEqual(words(ignored, unset, ours, notForceNew, "id timeouts"));
      const block = blocks.get(addressOf(resource)) ?? {};
      const { ignore_changes: ignores = [] } = (block.lifecycle ?? {}) as { ignore_changes?: string[] };
      expect(words(ignored).filter((name) => !ignores.includes(name))).toEqual([]);
      expect(words(unset).filter((name) => name in block)).toEqual([]);
    }
  });
});

test("the gate is told what is pending, and runs for a changed prop but not for the cloud's answers", () => {
  const stack = new Synthesized(newCluster());
  const [request = "", wanted = ""] = [/^local.*gate_check_request/, /^local.*gate_wanted/].flatMap((name) =>
    stack.addresses(name),
  );
  const readsPending = (address: string): boolean =>
    JSON.stringify(stack.blocks.get(address)).includes("pending-changes");
  expect([request, wanted].map(readsPending)).toEqual([true, false]);
  const other = new Synthesized(newCluster({ image: "other" }));
  expect(other.blocks.get(wanted)).not.toEqual(stack.blocks.get(wanted));
});
