import threading
import time
from pathlib import Path

from nova import exception, objects
from nova.api.openstack import api_version_request
from nova.conductor.manager import ComputeTaskManager
from nova.virt.fake import FakeDriver
from oslo_config import cfg

RACE_SWITCH = Path("/state/scheduling-race")
CONSOLES = Path("/state/consoles")
HELD_STATUS = Path("/state/held-status")


def serve_real_consoles():
    """Answers a request for a console log with what the data plane captured."""

    def get_console_output(self, context, instance):
        log = CONSOLES / f"{instance.uuid}.log"
        return log.read_bytes().replace(b"\r", b"") if log.exists() else b""

    FakeDriver.get_console_output = get_console_output


def hold_servers_on_request():
    """Lets a test keep a server in REBUILD or RESIZE, which the fake hypervisor leaves at once."""
    spawn, migrate = FakeDriver.spawn, FakeDriver.migrate_disk_and_power_off

    def wait_while_held(status):
        while HELD_STATUS.exists() and HELD_STATUS.read_text() == status:
            time.sleep(0.2)

    def held_spawn(self, context, instance, *args, **kwargs):
        if instance.task_state == "rebuild_spawning":
            # A hypervisor starts a new log with the new disk.
            (CONSOLES / f"{instance.uuid}.log").unlink(missing_ok=True)
            wait_while_held("REBUILD")
        return spawn(self, context, instance, *args, **kwargs)

    def held_migrate(self, *args, **kwargs):
        wait_while_held("RESIZE")
        return migrate(self, *args, **kwargs)

    FakeDriver.spawn, FakeDriver.migrate_disk_and_power_off = held_spawn, held_migrate


def limit_microversion_on_request():
    """Adds the option lab_max_microversion, with which Nova refuses what an older release would."""
    newest = api_version_request.max_api_version().get_string()
    cfg.CONF.register_opt(cfg.StrOpt("lab_max_microversion", default=newest))
    api_version_request.max_api_version = lambda: api_version_request.APIVersionRequest(cfg.CONF.lab_max_microversion)


def schedule_one_at_a_time():
    """Holds back each build until the previous one has claimed its host.

    Nova schedules concurrent members of a server group blind to each other, then
    retries the collisions, and sometimes runs out of retries although the hosts
    would suffice. Real clouds do that too, but it would make tests flaky.
    """
    schedule = ComputeTaskManager.schedule_and_build_instances
    lock = threading.Lock()

    def schedule_and_wait(self, context, build_requests, **kwargs):
        if RACE_SWITCH.exists():
            schedule(self, context, build_requests, **kwargs)
            return
        with lock:
            schedule(self, context, build_requests, **kwargs)
            deadline = time.monotonic() + 20
            for request in build_requests:
                while awaits_host(context, request.instance_uuid) and time.monotonic() < deadline:
                    time.sleep(0.05)

    ComputeTaskManager.schedule_and_build_instances = schedule_and_wait


def awaits_host(context, uuid):
    try:
        server = objects.Instance.get_by_uuid(context.elevated(), uuid, expected_attrs=[])
    except exception.InstanceNotFound:  # Deleted, or unschedulable and filed in cell0.
        return False
    return server.host is None and server.vm_state == "building"
