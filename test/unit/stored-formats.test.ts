// Values that running clusters depend on. A release may add to them, and never change one.
import { STAMP_KEY, STAMPED_KINDS, stampOf } from "../../lib/lifecycle/adoption/stamp";
import { drainBlockOf } from "../../lib/lifecycle/drain-blocks";
import { fingerprint } from "../../lib/node/revision";

test("a node's drain stays in its block", () => {
  const names = ["prod-web-1", "prod-web-50", "prod-web-51", "prod-web-1000", "prod-control-plane-3", "cp", "n0"];
  expect(names.map(drainBlockOf)).toEqual([21, 22, 23, 12, 31, 36, 27]);
});

test("the fingerprint that decides a roll stays the same, whatever is added empty", () => {
  expect(fingerprint({ b: [1, "two"], a: true })).toBe("033668ab09d08e2c");
  expect(fingerprint({ a: true, b: [1, "two"], c: undefined, d: [], e: {} })).toBe(
    fingerprint({ b: [1, "two"], a: true }),
  );
});

test("a stamp keeps its text and its carrier", () => {
  expect([STAMP_KEY, stampOf("0123456789ab", "web/Default/1/port")]).toEqual([
    "kube-cluster-stamp",
    "kube-cluster:0123456789ab:web/Default/1/port",
  ]);
  const others = Object.entries(STAMPED_KINDS).filter(([, { carrier }]) => carrier !== "description");
  expect(Object.fromEntries(others.map(([type, { carrier }]) => [type, carrier]))).toEqual({
    openstack_compute_instance_v2: "metadata",
    openstack_compute_servergroup_v2: "name",
    openstack_images_image_v2: "tags",
    openstack_lb_member_v2: "tags",
    openstack_lb_monitor_v2: "name",
  });
});
