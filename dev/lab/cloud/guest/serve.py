"""Runs all parts of one OpenStack service in a single process.

Usage: serve.py SERVICE PORT

Sharing a process lets the parts talk over oslo.messaging's in-memory transport,
so no broker is needed. The port opens only when the service is ready for work.
"""

# ruff: noqa: E402, I001 - eventlet must patch the standard library first, and the services depend on import order.
import eventlet

eventlet.monkey_patch()

import json
import os
import socket
import sys
import time
from pathlib import Path

import eventlet.wsgi


def await_port(port):
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)


def keystone():
    from keystone.wsgi.api import application

    return application


def placement():
    from placement.wsgi.api import application

    return application


def glance():
    from glance.common import wsgi_app

    return wsgi_app.init_app()


def neutron():
    os.environ["OS_NEUTRON_CONFIG_FILES"] = "neutron.conf"
    from neutron.wsgi.api import application

    return application


def nova():
    from nova import context, service
    from nova.api.openstack import wsgi_app
    from nova.objects import host_mapping

    application = wsgi_app.init_application("osapi_compute")
    from lab_drivers import nova as drivers

    drivers.hold_servers_on_request()
    drivers.limit_microversion_on_request()
    drivers.schedule_one_at_a_time()
    drivers.serve_real_consoles()
    await_port(5000)
    await_port(8778)
    service.Service.create(binary="nova-conductor", topic="conductor").start()
    service.Service.create(binary="nova-scheduler", topic="scheduler").start()
    # A host keeps its identity in memory, so none may be in the seed.
    for number in (1, 2, 3) if os.environ["LAB_MODE"] == "serve" else ():
        service.Service.create(host=f"compute{number}", binary="nova-compute", topic="compute").start()
    host_mapping.discover_hosts(context.get_admin_context())
    return application


def cinder():
    from cinder.wsgi import wsgi
    from cinder import service

    application = wsgi.initialize_application()
    service.Service.create(binary="cinder-scheduler").start()
    service.Service.create(binary="cinder-volume", host="lab@fake", service_name="fake").start()
    return application


def octavia():
    from octavia.api import app
    from octavia.common import constants, rpc
    from octavia.controller.queue.v2 import endpoints
    import oslo_messaging

    await_port(5000)
    await_port(9696)  # The network driver asks Neutron for its extensions when loaded.
    application = app.setup_app()
    target = oslo_messaging.Target(topic=constants.TOPIC_AMPHORA_V2, server="lab")
    rpc.get_server(target, [endpoints.Endpoints()], executor="threading").start()
    return application


def designate():
    from designate.api import wsgi
    from designate.central import service as central
    from designate.manage import pool
    from designate.mdns import service as mdns
    from designate.producer import service as producer
    from designate.worker import service as worker

    application = wsgi.init_application()
    central.Service().start()
    # designate-manage cannot do this from outside: it needs RPC to central.
    pool.PoolCommands().update("/lab/etc/designate-pools.yaml", delete=False)
    for part in mdns, worker, producer:
        part.Service().start()
    return application


def with_overrides(application, name):
    """Before each request, applies the config options that a test has set for this service."""
    from oslo_config.cfg import CONF

    path = Path(f"/state/options-{name}.json")
    applied = {}

    def serve(environ, start_response):
        wanted = json.loads(path.read_text()) if path.exists() else {}
        for key in applied.keys() | wanted.keys():
            group, option = key.split(".")
            if key not in wanted:
                CONF.clear_override(option, group=None if group == "DEFAULT" else group)
            elif applied.get(key) != wanted[key]:
                CONF.set_override(option, wanted[key], group=None if group == "DEFAULT" else group)
        applied.clear()
        applied.update(wanted)
        return application(environ, start_response)

    return serve


if __name__ == "__main__":
    name, port = sys.argv[1:]
    del sys.argv[1:]  # The services parse the command line themselves.
    application = with_overrides(globals()[name](), name)
    eventlet.wsgi.server(eventlet.listen(("0.0.0.0", int(port))), application)
