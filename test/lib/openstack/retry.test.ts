// How the OpenStack code behaves while a service is failing or slow.
import { ApiError } from "../../../lib/http/errors";
import { pauseAfter, retryAfterOf } from "../../../lib/http/retry-after";
import { ApiClient } from "../../../lib/kube";
import { retrying } from "../../../lib/kube/retry";
import { OpenStack } from "../../../lib/openstack/api";
import { deleteKubernetesResources } from "../../../lib/openstack/destroy/kubernetes-resources";
import { reachProject } from "../../../lib/openstack/destroy/project-access";
import { deleteOwned } from "../../../lib/openstack/destroy/untracked-resources";
import { deleteLeftovers, type DeletionResult } from "../../../lib/openstack/orphans/delete-leftovers";
import { isListed, takeInventory } from "../../../lib/openstack/orphans/inventory";
import type { Leftover } from "../../../lib/openstack/orphans/leftovers";
import type { StepOptions } from "../../../lib/util/step-options";
import { type FakeOpenStack, PROJECT_ID, type Refusal, startFakeOpenStack } from "../../support/fake-openstack";
import { loadBalancer, volume } from "../../support/leftovers";

// Sleeping only advances a fake clock, so that an outage of minutes takes no time.
let mockNow = 0;
jest.mock("node:timers/promises", () => ({ setTimeout: (ms: number) => Promise.resolve(void (mockNow += ms)) }));

const MINUTE = 60_000;
const NO_LOGIN = { env: {}, directories: [] };
let fake: FakeOpenStack;
let lines: string[];
let options: StepOptions;

beforeEach(async () => {
  mockNow = 0;
  jest.spyOn(Date, "now").mockImplementation(() => mockNow);
  lines = [];
  options = { deadline: 10 * MINUTE, log: (line) => void lines.push(line) };
  fake = await startFakeOpenStack({ loadbalancers: [loadBalancer("lb", "prod")], volumes: [volume("disk", "prod")] });
});
afterEach(async () => {
  jest.restoreAllMocks();
  await fake.close();
});

/** Refuses matching requests until a given time. Returns the times at which they arrived. */
function outage(pattern: RegExp, refusal: Refusal, until = Infinity): number[] {
  const times: number[] = [];
  fake.refuse = (request) => {
    if (!pattern.test(request)) return undefined;
    times.push(mockNow);
    return mockNow < until ? refusal : undefined;
  };
  return times;
}

const connect = async (retry?: StepOptions): Promise<OpenStack> =>
  (await OpenStack.connect({ source: "the test", authUrl: fake.authUrl, auth: {}, region: "one" })).withRetries(retry);

describe("Retry-After", () => {
  test.each([
    [{ "retry-after": "7" }, 7000],
    [{ "retry-after": "Thu, 01 Jan 1970 00:00:09 GMT" }, 9000],
    [{ "retry-after": "Sat, 01 Jan 2000 00:00:30 GMT", date: "Sat, 01 Jan 2000 00:00:00 GMT" }, 30_000],
    [{ "retry-after": "-1" }, 0],
    [{ "retry-after": "soon" }, undefined],
    [{}, undefined],
  ])("%j is %s ms", (headers, ms) => {
    expect(retryAfterOf(headers)).toBe(ms);
  });

  test("is capped by the deadline", () => {
    expect(pauseAfter(new ApiError("retryable", "", { retryAfterMs: 60 * MINUTE }), 250, MINUTE)).toBe(MINUTE);
  });

  test("of Kubernetes is honoured", async () => {
    const times = outage(/ports/, { status: 429, retryAfter: "20" }, 1);
    const client = new ApiClient({ host: new URL(fake.authUrl).origin });
    await retrying(MINUTE, (request) => client.get("/network/v2.0/ports", request));
    expect(times).toEqual([0, 20_000]);
  });
});

describe("a client", () => {
  test("with a deadline waits as long as it is asked to", async () => {
    const times = outage(/ports/, { status: 429, retryAfter: "90" }, 2 * MINUTE);
    expect(await (await connect(options)).list("network", "/ports", "ports")).toEqual([]);
    expect(times).toEqual([0, 90_000, 180_000]);
    expect(lines).toEqual([expect.stringMatching(/HTTP 429.*trying again$/)]);
  });

  test.each<Refusal>([503, { status: 429, retryAfter: "30" }])("without one soon gives up on %j", async (refusal) => {
    outage(/tokens/, refusal);
    await expect(connect()).rejects.toThrow("cannot log in");
    expect(mockNow).toBeLessThan(3000);
  });

  test("does not take Keystone's 404 for a deletion that is done", async () => {
    const cloud = await connect();
    fake.refuse = (request) => (request.includes("tokens") ? 404 : 401);
    await expect(cloud.delete("volume", "/volumes/disk")).rejects.toThrow("cannot log in");
  });
});

describe("deleting leftovers", () => {
  const deleteAll = async (): Promise<DeletionResult> =>
    deleteLeftovers(
      await connect(options),
      ({ loadBalancers, volumes }) => [
        ...loadBalancers.map(({ id }): Leftover => ({ kind: "load balancer", id, name: "", decision: "delete" })),
        ...volumes.map(({ id }): Leftover => ({ kind: "volume", id, name: "", decision: "delete" })),
      ],
      options,
    );

  test.each<[RegExp, Refusal]>([
    [/GET.*lbaas/, 429],
    [/GET.*lbaas/, "reset"],
    [/servers/, 503],
    [/DELETE/, 500],
  ])("outlasts two minutes in which %s gets %s", async (pattern, refusal) => {
    outage(pattern, refusal, 2 * MINUTE);
    expect(await deleteAll()).toMatchObject({ problems: [] });
    expect(fake.ids()).toEqual([]);
  });

  test("honours one service's Retry-After, cleans up the others, and ends at the deadline", async () => {
    const times = outage(/lbaas/, { status: 429, retryAfter: "3600" });
    const { problems } = await deleteAll();
    expect(problems).toEqual([expect.stringMatching(/^could not check load balancers.*HTTP 429/)]);
    expect([times, fake.ids()]).toEqual([[0], ["lb"]]);
    expect(Math.round(mockNow / MINUTE)).toBe(10);
  });

  test.each([
    [/GET.*lbaas/, 403],
    [/DELETE.*lbaas/, 403],
    [/DELETE.*lbaas/, 401],
  ])("does not wait when %s gets %s", async (pattern, status) => {
    outage(pattern, status);
    expect((await deleteAll()).problems).toEqual([expect.stringContaining(`HTTP ${status}`)]);
    expect(mockNow).toBeLessThan(1000);
  });
});

describe("deleting what Kubernetes created", () => {
  const ID = "0123456789ab";
  const etcdVolume = {
    id: "etcd",
    description: `kube-cluster:${ID}:control-plane/Default/1/volume`,
    status: "available",
  };
  const run = async (graceMs: number): Promise<DeletionResult> =>
    deleteKubernetesResources(await connect(options), ID, graceMs, options);

  test.each([0, MINUTE])("lists a clean project once, with a grace period of %d ms", async (graceMs) => {
    const listings = outage(/GET.*servers/, 503, 0);
    await run(graceMs);
    expect(listings).toEqual([0]);
  });

  test("does not act on a server list that became outdated while another service was retried", async () => {
    fake.resources.loadbalancers.push(loadBalancer("ours", `prod-${ID}`));
    let hasListedServers = false;
    fake.refuse = (request) => {
      if (request.includes("/volumes/detail")) hasListedServers = true;
      if (!request.includes("lbaas")) return undefined;
      if (!hasListedServers || mockNow < MINUTE) return 503;
      fake.resources.servers[0] = { id: "new", description: `kube-cluster:${ID}:control-plane/Default/1/server` };
      return undefined;
    };
    expect((await run(2 * MINUTE)).kept).toMatchObject([{ id: "ours" }]);
  });

  test.each([
    [10_000, ["disk", "lb"]],
    [Infinity, ["disk", "etcd", "lb", "ours"]],
  ])("waits within the grace period for an etcd volume that is deleted after %d ms", async (deletedAt, remaining) => {
    fake.resources.loadbalancers.push(loadBalancer("ours", `prod-${ID}`));
    fake.resources.volumes.push(etcdVolume);
    fake.refuse = () => void (mockNow >= deletedAt && fake.resources.volumes.splice(1));
    await run(MINUTE);
    expect(fake.ids()).toEqual(remaining);
    expect(Math.round(mockNow / 1000)).toBe(Math.min(deletedAt, MINUTE) / 1000);
  });
});

test.each([
  [409, [0, 0, 1000, 2000], true],
  [403, [0], true],
  [404, [0], false],
])("an untracked resource that answers %d is checked at %j ms", async (status, expected, isReported) => {
  const times = outage(/ports/, status);
  const port = { type: "openstack_networking_port_v2", constructPath: "port", id: "p", item: { id: "p" } } as const;
  await deleteOwned(await connect(), [port], { ...options, deadline: 3000 });
  expect(times).toEqual(expected);
  expect(lines.some((line) => line.startsWith("could not delete port"))).toBe(isReported);
});

describe("an inventory", () => {
  const without = (type: string): void => void (fake.catalog = fake.catalog.filter((entry) => entry.type !== type));

  test("has listed neither servers nor volumes without Nova", async () => {
    without("compute");
    const inventory = await takeInventory(await connect());
    expect([isListed(inventory, "servers"), isListed(inventory, "volumes")]).toEqual([false, false]);
    expect(isListed(inventory, "security groups")).toBe(true);
  });

  test("reports a service that the region lacks", async () => {
    without("load-balancer");
    expect(await takeInventory(await connect())).toMatchObject({
      gaps: [],
      absences: ['did not look for load balancers: the catalog has no public load-balancer service in region "one"'],
    });
  });

  test("has not listed a service that is only on another interface", async () => {
    Object.assign(fake.catalog.find(({ type }) => type === "volumev3")?.endpoints[0] ?? {}, { interface: "internal" });
    expect(isListed(await takeInventory(await connect()), "volumes")).toBe(false);
  });
});

describe("reaching the project", () => {
  const reach = (): ReturnType<typeof reachProject> => {
    const own = { markName: "prod", region: "one", credentialId: "id", credentialSecret: "hunter2" };
    return reachProject({ cloud: { ...own, authUrl: fake.authUrl, projectId: PROJECT_ID } }, options, NO_LOGIN);
  };

  test("outlasts five minutes without Keystone", async () => {
    outage(/tokens/, 503, 5 * MINUTE);
    expect(await reach()).toBeInstanceOf(OpenStack);
  });

  test("ends at the deadline, with the cause", async () => {
    outage(/tokens/, { status: 503, retryAfter: "3600" });
    expect(await reach()).toEqual([expect.stringContaining("HTTP 503")]);
    expect(mockNow).toBe(options.deadline);
  });

  test("sends a refused login once", async () => {
    const times = outage(/tokens/, 401);
    expect(await reach()).toEqual([expect.stringContaining("HTTP 401")]);
    expect([times, mockNow]).toEqual([[0], 0]);
  });

  test("needs only the provider's settings, and does not wait if they lead to no login", async () => {
    const env = { OS_AUTH_URL: fake.authUrl, OS_USERNAME: "ann", OS_PASSWORD: "p", OS_PROJECT_NAME: "web" };
    expect(await reachProject({ provider: {} }, options, { env, directories: [] })).toBeInstanceOf(OpenStack);
    expect(await reachProject({ provider: {} }, options, NO_LOGIN)).toEqual([expect.stringContaining("OS_CLOUD")]);
    expect(mockNow).toBe(0);
  });
});
