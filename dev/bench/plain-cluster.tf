# The OpenStack resources of a cluster with one control plane, as one would write them without this library.
terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}

variable "workers" { type = number }
variable "user_data" { type = string }

locals {
  tags = ["kube-cluster=test", "kube-cluster-id=plain"]
  cidr = "10.10.0.0/20"
  rules = {
    api                = { group = "control-plane", protocol = "tcp", from = 6443, to = 6443, is_internal = false }
    etcd               = { group = "control-plane", protocol = "tcp", from = 2379, to = 2382, is_internal = true }
    controller-manager = { group = "control-plane", protocol = "tcp", from = 10257, to = 10257, is_internal = true }
    scheduler          = { group = "control-plane", protocol = "tcp", from = 10259, to = 10259, is_internal = true }
    kubelet            = { group = "nodes", protocol = "tcp", from = 10250, to = 10250, is_internal = true }
    vxlan              = { group = "nodes", protocol = "udp", from = 8472, to = 8472, is_internal = true }
    tcp-node-ports     = { group = "nodes", protocol = "tcp", from = 30000, to = 32767, is_internal = false }
    udp-node-ports     = { group = "nodes", protocol = "udp", from = 30000, to = 32767, is_internal = false }
  }
}

data "openstack_images_image_v2" "image" { name = "flatcar-stable" }
data "openstack_compute_flavor_v2" "control_plane" { name = "m1.medium" }
data "openstack_compute_flavor_v2" "worker" { name = "m1.small" }
data "openstack_networking_network_v2" "external" { name = "public" }

resource "openstack_identity_application_credential_v3" "cloud" { name = "test" }

resource "openstack_networking_network_v2" "network" {
  name = "test"
  tags = local.tags
}

resource "openstack_networking_subnet_v2" "subnet" {
  name       = "test"
  network_id = openstack_networking_network_v2.network.id
  cidr       = local.cidr
  tags       = local.tags
}

resource "openstack_networking_router_v2" "router" {
  name                = "test"
  external_network_id = data.openstack_networking_network_v2.external.id
  tags                = local.tags
}

resource "openstack_networking_router_interface_v2" "interface" {
  router_id = openstack_networking_router_v2.router.id
  subnet_id = openstack_networking_subnet_v2.subnet.id
}

resource "openstack_networking_secgroup_v2" "group" {
  for_each = toset(["control-plane", "nodes"])
  name     = "test-${each.key}"
  tags     = local.tags
}

resource "openstack_networking_secgroup_rule_v2" "rule" {
  for_each          = local.rules
  security_group_id = openstack_networking_secgroup_v2.group[each.value.group].id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = each.value.protocol
  port_range_min    = each.value.from
  port_range_max    = each.value.to
  remote_group_id   = each.value.is_internal ? openstack_networking_secgroup_v2.group[each.value.group].id : null
  remote_ip_prefix  = each.value.is_internal ? null : local.cidr
}

resource "openstack_networking_port_v2" "vip" {
  name       = "test-vip"
  network_id = openstack_networking_network_v2.network.id
  tags       = local.tags
  fixed_ip { subnet_id = openstack_networking_router_interface_v2.interface.subnet_id }
}

resource "openstack_lb_loadbalancer_v2" "api" {
  name        = "test"
  vip_port_id = openstack_networking_port_v2.vip.id
  tags        = local.tags
}

resource "openstack_lb_listener_v2" "api" {
  loadbalancer_id = openstack_lb_loadbalancer_v2.api.id
  protocol        = "TCP"
  protocol_port   = 6443
  tags            = local.tags
}

resource "openstack_lb_pool_v2" "api" {
  listener_id = openstack_lb_listener_v2.api.id
  protocol    = "TCP"
  lb_method   = "ROUND_ROBIN"
  tags        = local.tags
}

resource "openstack_lb_monitor_v2" "api" {
  pool_id     = openstack_lb_pool_v2.api.id
  type        = "HTTPS"
  url_path    = "/readyz"
  delay       = 3
  timeout     = 2
  max_retries = 1
}

resource "openstack_lb_member_v2" "api" {
  pool_id       = openstack_lb_pool_v2.api.id
  address       = openstack_networking_port_v2.control_plane.all_fixed_ips[0]
  subnet_id     = openstack_networking_subnet_v2.subnet.id
  protocol_port = 6443
  tags          = local.tags
}

resource "openstack_networking_floatingip_v2" "api" {
  pool = data.openstack_networking_network_v2.external.name
  tags = local.tags
}

resource "openstack_networking_floatingip_associate_v2" "api" {
  floating_ip = openstack_networking_floatingip_v2.api.address
  port_id     = openstack_networking_port_v2.vip.id
}

resource "openstack_blockstorage_volume_v3" "etcd" {
  name = "test-control-plane-1-data"
  size = 10
}

resource "openstack_networking_port_v2" "control_plane" {
  name               = "test-control-plane-1"
  network_id         = openstack_networking_network_v2.network.id
  security_group_ids = [for group in openstack_networking_secgroup_v2.group : group.id]
  tags               = local.tags
  fixed_ip { subnet_id = openstack_networking_router_interface_v2.interface.subnet_id }
}

resource "openstack_compute_instance_v2" "control_plane" {
  name      = "test-control-plane-1"
  image_id  = data.openstack_images_image_v2.image.id
  flavor_id = data.openstack_compute_flavor_v2.control_plane.id
  user_data = var.user_data
  tags      = local.tags
  network { port = openstack_networking_port_v2.control_plane.id }
  block_device {
    boot_index            = 0
    source_type           = "image"
    destination_type      = "local"
    uuid                  = data.openstack_images_image_v2.image.id
    delete_on_termination = true
  }
  block_device {
    boot_index       = -1
    source_type      = "volume"
    destination_type = "volume"
    uuid             = openstack_blockstorage_volume_v3.etcd.id
  }
}

resource "openstack_networking_port_v2" "worker" {
  count              = var.workers
  name               = "test-pool-${count.index + 1}"
  network_id         = openstack_networking_network_v2.network.id
  security_group_ids = [openstack_networking_secgroup_v2.group["nodes"].id]
  tags               = local.tags
  fixed_ip { subnet_id = openstack_networking_router_interface_v2.interface.subnet_id }
}

resource "openstack_compute_instance_v2" "worker" {
  count     = var.workers
  name      = "test-pool-${count.index + 1}"
  image_id  = data.openstack_images_image_v2.image.id
  flavor_id = data.openstack_compute_flavor_v2.worker.id
  user_data = var.user_data
  tags      = local.tags
  network { port = openstack_networking_port_v2.worker[count.index].id }
}
