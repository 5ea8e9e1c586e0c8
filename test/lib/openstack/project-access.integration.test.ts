// How the `orphans` command and a destroy choose a login, a region and an interface.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RunResult, tryRun } from "../../../dev/tools";
import type { ProviderSettings } from "../../../lib/openstack/api";
import { type CloudDestroyContext, reachProject } from "../../../lib/openstack/destroy/project-access";
import { takeInventory } from "../../../lib/openstack/orphans/inventory";
import { createCa, issuerOf } from "../../../lib/pki/certificate";
import { type FakeOpenStack, PROJECT_ID, type Refusal, startFakeOpenStack } from "../../support/fake-openstack";
import { loadBalancer, ownerFieldsOf } from "../../support/leftovers";
import { freePorts } from "../../support/loopback";

const CLI = join(__dirname, "../../../dist/kube-cluster.cjs");
const OWNER = "prod-0123456789ab";
const HOUR = 3600_000;
const folder = mkdtempSync(join(tmpdir(), "clouds-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The regions "one" and "two". Keystone is in the first. */
let one: FakeOpenStack;
let two: FakeOpenStack;
beforeEach(async () => {
  one = await startFakeOpenStack({ loadbalancers: [loadBalancer("lb-one", OWNER)] });
  two = await startFakeOpenStack({ loadbalancers: [loadBalancer("lb-two", OWNER)] });
});
afterEach(() => Promise.all([one.close(), two.close()]));

function addSecondRegion(): void {
  for (const { type, endpoints } of two.catalog) {
    one.catalog.push({ type, endpoints: endpoints.map((each) => ({ ...each, region_id: "two" })) });
  }
}

/** Makes only the given interface reachable. */
async function reachableOn(kind: "public" | "internal"): Promise<void> {
  const [closed] = await freePorts(1);
  for (const entry of one.catalog) {
    const other = { interface: kind === "public" ? "internal" : "public", url: `http://127.0.0.1:${closed}` };
    entry.endpoints = entry.endpoints.flatMap((each) => [
      { ...each, interface: kind },
      { ...each, ...other },
    ]);
  }
}

function writeCloud(more: object = {}, secrets: object = {}): void {
  const auth = { auth_url: one.authUrl, username: "ann", password: "hunter2", project_name: "web", ...secrets };
  writeFileSync(join(folder, "clouds.yaml"), JSON.stringify({ clouds: { a: { auth, ...more } } }));
  writeFileSync(join(folder, "secure.yaml"), "");
}

describe("orphans", () => {
  const own = Object.keys(process.env).filter((name) => name.startsWith("OS_"));
  const env = Object.fromEntries(own.map((name) => [name, undefined]));
  const orphans = (name: string, ...args: string[]): Promise<RunResult> =>
    tryRun(process.execPath, [CLI, "orphans", name, "--cloud", "a", ...args], { cwd: folder, env });

  test("says where it found nothing", async () => {
    writeCloud();
    expect((await orphans("other")).output).toMatch(/^Found nothing .* project project-1, region one\.$/m);
  });

  test("does not say so of a region without Octavia", async () => {
    writeCloud();
    one.catalog = one.catalog.filter(({ type }) => type !== "load-balancer");
    const { output, exitCode } = await orphans("prod");
    expect([output, exitCode]).toEqual([expect.stringContaining("did not look for load balancers"), 0]);
    expect(output).not.toContain("Found nothing");
  });

  test("takes the first of several regions, names the others, and can be sent there", async () => {
    writeCloud({ regions: ["two", "one"] });
    addSecondRegion();
    const { output } = await orphans("other");
    expect(output).toContain("other regions: two; choose one with --region");
    expect(output).not.toContain("Found nothing");
    await orphans("prod", "--region", "two", "--delete");
    expect([one.ids(), two.ids()]).toEqual([["lb-one"], []]);
  });

  test("never classifies one region's load balancers by another's servers", async () => {
    writeCloud();
    addSecondRegion();
    two.resources.servers.push({ id: "server", ...ownerFieldsOf.terraform(OWNER) });
    one.catalog.unshift(...one.catalog.splice(-1));
    expect(one.catalog[0]).toMatchObject({ type: "load-balancer", endpoints: [{ region_id: "two" }] });
    await orphans("prod", "--delete");
    expect([one.ids(), two.ids()]).toEqual([[], ["lb-two", "server"]]);
  });

  test("looks in the only listed region, and in the one that the provider takes", async () => {
    writeCloud({ regions: ["two"] });
    addSecondRegion();
    expect((await orphans("prod")).stdout).toMatch(/lb-one.*lb-two/s);
  });

  test.each(["public", "internal"] as const)("with `interface: internal` works if only %s answers", async (kind) => {
    writeCloud({ interface: "internal" });
    await reachableOn(kind);
    expect((await orphans("prod", "--timeout", "5s")).stdout).toContain("lb-one");
  });

  test("takes the password if Keystone refuses the token", async () => {
    writeCloud({}, { token: "expired" });
    const refusals = [401];
    one.refuse = () => refusals.shift();
    expect((await orphans("prod")).stdout).toContain("lb-one");
  });

  test("waits for a busy service, and fails once the time is up", async () => {
    writeCloud();
    const refusals = Array<Refusal>(3).fill(503);
    one.refuse = (request) => (request.includes("lbaas") ? refusals.shift() : undefined);
    expect(await orphans("prod")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("lb-one") as unknown });

    one.refuse = (request) => (request.includes("lbaas") ? { status: 429, retryAfter: "3600" } : undefined);
    const { output, exitCode } = await orphans("prod", "--timeout", "1s");
    expect([output, exitCode]).toEqual([expect.stringContaining("could not check load balancers"), 1]);
    expect(output).not.toContain("Found nothing");
  });
});

describe("a destroy", () => {
  async function balancers(provider?: ProviderSettings, frozen: Partial<CloudDestroyContext> = {}): Promise<string[]> {
    const credential = { credentialId: "id", credentialSecret: "secret" };
    const cloud = {
      ...credential,
      markName: OWNER,
      authUrl: one.authUrl,
      region: "",
      projectId: PROJECT_ID,
      ...frozen,
    };
    const options = { deadline: Date.now(), log: () => undefined };
    const project = await reachProject({ cloud, provider }, options, { env: {}, directories: [folder] });
    return Array.isArray(project) ? project : (await takeInventory(project)).loadBalancers.map(({ id }) => id);
  }

  test.each([{ regions: ["two"] }, { region_name: "two" }])("is not led to another region by %j", async (entry) => {
    writeCloud(entry);
    addSecondRegion();
    expect(await balancers({ secretArgument: "password", authUrl: one.authUrl })).toEqual(["lb-one"]);
    expect(await balancers()).toEqual(["lb-one"]);
    expect(await balancers({ cloud: "a" }, { region: "two" })).toEqual(["lb-two"]);
  });

  test.each(["public", "internal"] as const)("with `interface: internal` works if only %s answers", async (kind) => {
    writeCloud({ interface: "internal" });
    await reachableOn(kind);
    expect(await balancers()).toEqual(["lb-one"]);
  });

  test("sends a wrong password once, and goes on to the cluster's credential", async () => {
    writeCloud({ interface: "internal" });
    const refusals = [401];
    one.refuse = () => refusals.shift();
    expect(await balancers({ cloud: "a" })).toEqual(["lb-one"]);
    expect(one.logins).toMatchObject([{ identity: { methods: ["application_credential"] } }]);
  });

  test("uses the cluster's credential with the provider's Keystone, CA and interface", async () => {
    const ca = createCa("private", HOUR);
    const tls = issuerOf(ca)({ commonName: "cloud", usages: ["server"], hosts: ["127.0.0.1"], validityMs: HOUR });
    await one.close();
    one = await startFakeOpenStack({ loadbalancers: [loadBalancer("lb-one", OWNER)] }, tls);
    await reachableOn("internal");
    writeCloud({}, { password: "" });
    const block = { authUrl: one.authUrl, cacertFile: ca.certificate, endpointType: "internal" };
    const forNodes = { authUrl: `http://127.0.0.1:${(await freePorts(1))[0]}/v3` };
    expect(await balancers({ ...block, secretArgument: "password" }, forNodes)).toEqual(["lb-one"]);
  });
});
