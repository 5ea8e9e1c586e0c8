// What the lab's cloud cannot be made to do. test/e2e/long/preflight.test.ts has the rest.
import { OpenStack } from "../../../lib/openstack/api";
import { loginFrom } from "../../../lib/openstack/api/login";
import { describeServer } from "../../../lib/openstack/console";
import type { Demand } from "../../../lib/openstack/preflight/demand";
import { listFlavors, preflight } from "../../../lib/openstack/preflight/preflight";
import { createCa, issuerOf } from "../../../lib/pki/certificate";
import { type FakeOpenStack, startFakeOpenStack } from "../../support/fake-openstack";

const ca = createCa("private", 3600_000);
const DEMAND: Demand = {
  name: "prod",
  hasCloudController: true,
  pools: [{ prop: "controlPlane", serverPrefix: "prod-control-plane-", count: 1, zones: [], hasServerGroup: false }],
  counts: { openstack_lb_loadbalancer_v2: 1, openstack_blockstorage_volume_v3: 1 },
  flavors: [],
  volumeTypes: [],
  volumeZones: [],
  unknown: [],
};
let fake: FakeOpenStack;

beforeEach(async () => {
  fake = await startFakeOpenStack(
    {},
    issuerOf(ca)({ commonName: "cloud", usages: ["server"], hosts: ["127.0.0.1"], validityMs: 3600_000 }),
  );
  fake.catalog.push({ type: "identity", endpoints: [{ interface: "public", region_id: "one", url: fake.authUrl }] });
});
afterEach(() => fake.close());

async function resultsWith(
  status: string,
  more: Partial<Demand> = {},
  skip?: string[],
): Promise<Record<string, string>> {
  const env = {
    OS_AUTH_URL: fake.authUrl,
    OS_USERNAME: "ann",
    OS_PASSWORD: "x",
    OS_PROJECT_NAME: "web",
    OS_CACERT: ca.certificate,
  };
  const cloud = await OpenStack.connect(loginFrom("test", undefined, env));
  const results = await preflight({ cloud, demand: { ...DEMAND, ...more }, flavors: listFlavors(cloud) }, skip);
  return Object.fromEntries(
    results.filter((each) => each.status === status).map(({ name, details }) => [name, details.join()]),
  );
}

test("what a cloud hides is skipped and said, and fails nothing", async () => {
  expect(await resultsWith("failed")).toEqual({});
  expect(await resultsWith("skipped", { unknown: ["image"] })).toMatchObject({
    flavors: expect.stringContaining("HTTP 404"),
    "network quota": expect.stringContaining("HTTP 404"),
    "Terraform values": "image is not known until the apply",
  });
});

test("a private CA, missing services and a missing role are each named with their prop", async () => {
  fake.refuse = (request) => (request.includes("/loadbalancers") ? 403 : undefined);
  fake.catalog = fake.catalog.filter(({ type }) => type !== "volumev3");
  expect(
    await resultsWith("failed", { trustsPublicCasOnly: true, dnsZone: { prop: "dns.zone", value: "a.invalid" } }),
  ).toEqual({
    "Keystone's CA": expect.stringMatching(/^cloudProvider.caCertificate: no public CA/),
    "load balancer": expect.stringMatching(/^loadBalancer: .* load-balancer_member$/),
    volumes: expect.stringMatching(/^etcd.volume: the catalog has no public volume service/),
    DNS: expect.stringMatching(/^dns: the catalog has no public dns service/),
  });
});

test("one check can be skipped, and the others still run", async () => {
  const demand = { trustsPublicCasOnly: true, dnsZone: { prop: "dns.zone", value: "a.invalid" } };
  expect(Object.keys(await resultsWith("failed", demand, ["Keystone's CA"]))).toEqual(["DNS"]);
});

test("of a console, only the library's own lines are kept", async () => {
  const output = [
    'ignition[1]: failed: {"contents": "echo kube-cluster: PRIVATE KEY"}',
    "kube-cluster: starting",
    "web-1 login: kube-cluster: cannot \u001b[31mdownload",
  ].join("\r\n");
  const cloud = { request: () => Promise.resolve({ output }) } as unknown as OpenStack;
  expect(
    await describeServer(cloud, { id: "1", status: "ERROR", fault: { message: "No valid host was found." } }),
  ).toEqual({
    status: "ERROR: No valid host was found.",
    lines: ["starting", "cannot [31mdownload"],
  });
});
