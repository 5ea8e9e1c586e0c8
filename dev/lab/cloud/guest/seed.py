"""Creates what a cloud operator would provide. Usage: seed.py identity|resources"""

import sys

from keystoneauth1 import session
from keystoneauth1.identity import v3

KEYSTONE = "http://198.51.100.10:5000/v3"
CATALOG = {
    "placement": ("placement", "http://198.51.100.10:8778"),
    "image": ("glance", "http://198.51.100.10:9292"),
    "network": ("neutron", "http://198.51.100.10:9696"),
    "compute": ("nova", "http://198.51.100.10:8774/v2.1"),
    "volumev3": ("cinderv3", "http://198.51.100.10:8776/v3/%(project_id)s"),
    "load-balancer": ("octavia", "http://198.51.100.10:9876"),
    "dns": ("designate", "http://198.51.100.10:9001"),
}
admin = session.Session(
    v3.Password(
        KEYSTONE,
        username="admin",
        password="lab",
        project_name="admin",
        user_domain_id="default",
        project_domain_id="default",
    )
)


def create(base_url, kind, **fields):
    return admin.post(f"{base_url}/{kind}s", json={kind: fields}).json()[kind]["id"]


def identity():
    for service_type, (name, url) in CATALOG.items():
        service = create(KEYSTONE, "service", type=service_type, name=name)
        for interface in "public", "internal":
            create(KEYSTONE, "endpoint", service_id=service, interface=interface, url=url, region_id="RegionOne")

    create(KEYSTONE, "role", name="load-balancer_member")
    roles = {role["name"]: role["id"] for role in admin.get(f"{KEYSTONE}/roles").json()["roles"]}
    for name, granted in ("service", ["admin", "service"]), ("demo", ["member", "load-balancer_member"]):
        project = create(KEYSTONE, "project", name=name, domain_id="default")
        user = create(KEYSTONE, "user", name=name, password="lab", domain_id="default")
        for role in granted:
            admin.put(f"{KEYSTONE}/projects/{project}/users/{user}/roles/{roles[role]}")


def resources():
    for name, vcpus, ram, disk in ("small", 2, 2048, 20), ("medium", 2, 4096, 40), ("large", 4, 8192, 80):
        create(CATALOG["compute"][1], "flavor", name=f"m1.{name}", vcpus=vcpus, ram=ram, disk=disk)

    neutron = CATALOG["network"][1] + "/v2.0"
    public = create(neutron, "network", name="public", **{"router:external": True})
    create(neutron, "subnet", name="public", network_id=public, ip_version=4, cidr="203.0.113.0/24", enable_dhcp=False)

    images = CATALOG["image"][1] + "/v2/images"
    # Every image boots the same root; the second is there for tests that change the image.
    for name in "flatcar-stable", "flatcar-beta":
        image = admin.post(
            images, json={"name": name, "visibility": "public", "disk_format": "raw", "container_format": "bare"}
        ).json()
        admin.put(
            f"{images}/{image['id']}/file", data=bytes(1 << 20), headers={"Content-Type": "application/octet-stream"}
        )


globals()[sys.argv[1]]()
