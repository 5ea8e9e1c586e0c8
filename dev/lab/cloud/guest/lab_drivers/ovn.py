"""Octavia's real OVN provider driver, with all of its checks, on a stand-in for OVN's database."""

import ipaddress
import threading
import time
from types import SimpleNamespace

from octavia.api.drivers.driver_agent.driver_updater import DriverUpdater
from octavia.common import utils
from octavia.db import api as database
from octavia.db import models
from octavia_lib.api.drivers import exceptions
from oslo_log import log
from ovn_octavia_provider.driver import OvnProviderDriver

LOG = log.getLogger(__name__)


class Provider(OvnProviderDriver):
    def __init__(self):
        self._ovn_helper = Helper()

    def _is_health_check_supported(self):
        return True

    def _ip_version_differs(self, member):
        return ipaddress.ip_address(member.address).version != 4

    def create_vip_port(self, *args, **kwargs):
        # Octavia then makes the port itself, and deletes it with the load balancer.
        raise exceptions.NotImplementedError

    def member_batch_update(self, pool_id, members):
        super().member_batch_update(pool_id, members)
        self._ovn_helper.add_request(None)  # An empty batch makes no request of its own.


class Helper:
    """Answers the driver's questions from Octavia's database, which the data plane reads too."""

    def add_request(self, request):
        threading.Thread(target=complete_pending_changes, daemon=True).start()

    def shutdown(self):
        pass

    def _get_subnet_from_pool(self, pool_id):
        with database.get_session() as session:
            subnet_id = session.get(models.Pool, pool_id).load_balancer.vip.subnet_id
        return subnet_id, utils.get_network_driver().get_subnet(subnet_id).cidr

    def _check_ip_in_subnet(self, address, cidr):
        return ipaddress.ip_address(address) in ipaddress.ip_network(cidr)

    def _find_ovn_lb_by_pool_id(self, pool_id):
        return pool_id, SimpleNamespace(external_ids={pool_id: ""})

    def _get_member_info(self, member):
        return member.member_id


completing = threading.Lock()


def complete_pending_changes():
    # The API commits a change only after the driver has returned.
    for delay in 0.3, 1, 3, 10:
        time.sleep(delay)
        with completing:
            try:
                for children, balancer in pending_changes():
                    DriverUpdater().update_loadbalancer_status(children)
                    DriverUpdater().update_loadbalancer_status(balancer)
            except Exception:
                LOG.exception("Cannot complete the changes of an OVN load balancer")


def pending_changes():
    with database.get_session() as session:
        balancers = session.query(models.LoadBalancer).filter(
            models.LoadBalancer.provider == "ovn", models.LoadBalancer.provisioning_status.like("PENDING%")
        )
        return [(children_of(each), {"loadbalancers": [outcome(each)]}) for each in balancers]


def children_of(balancer):
    pools = balancer.pools
    # In an order in which they can be deleted.
    return {
        "members": [outcome(member, pool, balancer) for pool in pools for member in pool.members],
        "healthmonitors": [outcome(pool.health_monitor, pool, balancer) for pool in pools if pool.health_monitor],
        "pools": [outcome(pool, balancer) for pool in pools],
        "listeners": [outcome(listener, balancer) for listener in balancer.listeners],
    }


def outcome(record, *parents):
    if any(each.provisioning_status == "PENDING_DELETE" for each in (record, *parents)):
        return {"id": record.id, "provisioning_status": "DELETED"}
    return {"id": record.id, "provisioning_status": "ACTIVE", "operating_status": "ONLINE"}
