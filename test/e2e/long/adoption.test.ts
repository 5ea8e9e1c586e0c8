import { once } from "node:events";
import { copyFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpBackend } from "cdktf";
import { until } from "../../../dev/lab/until";
import { terraformEnvironment, tool } from "../../../dev/tools";
import type { TerraformCommands, TerraformProjectOptions } from "../../support/terraform";
import { serveState } from "../support/http-backend";
import { serveDisk } from "../support/images";
import { creating, expectNothingBesideTheState, killAt } from "../support/kill";
import { LabApp, type Overrides, PROGRAM, STACK } from "../support/lab-app";
import { allIds } from "../support/leftovers";

const UNBOOTED: Overrides = { health: { enabled: false }, nodePools: [{ name: "web", count: 1 }] };

let app: LabApp;

async function start(prefix: string, options?: TerraformProjectOptions): Promise<void> {
  app = await LabApp.create(prefix, options);
  await app.project.configure({ unbooted: true });
}

describe("after a kill, deploying again is enough", () => {
  afterEach(() => app.dispose());

  test("with a remote backend, which is saved only now and then", async () => {
    await start("killed-remote");
    const { address, close } = await serveState(app.project);
    try {
      const stack = app.synth(UNBOOTED, (scope) => new HttpBackend(scope, { address }));

      await killAt(app, stack, creating("networking_subnet"));
      await killAt(app, stack, creating("lb_member"));
      const { output } = await stack.apply();

      expect(output).toMatch(/Apply complete! Resources: [1-9]\d* imported/);
      await expectNothingBesideTheState(app, stack);
    } finally {
      close();
    }
  });

  test("with OpenTofu, which saves even a local state only now and then", async () => {
    await start("killed-tofu", { binary: "tofu" });
    let stack = app.synth(UNBOOTED);
    await stack.init();
    const options = { cwd: stack.directory, env: await terraformEnvironment(), detached: true };
    const deploy = app.project.spawn(await tool("tofu"), ["apply", "-no-color", "-auto-approve"], options);
    const ended = once(deploy, "close");
    let said = "";
    deploy.stdout.on("data", (text) => (said += String(text)));
    await until("a router", 300_000, () => /networking_router_interface\S+ Creation complete/.test(said));
    process.kill(-Number(deploy.pid), "SIGKILL");
    await ended;
    // A request that the cloud has accepted still finishes.
    await sleep(2000);

    truncateSync(app.terraform.statePath(STACK));
    stack = app.synth(UNBOOTED);
    const { output } = await stack.apply();

    expect(output).toMatch(/Apply complete! Resources: [1-9]\d* imported/);
    await expectNothingBesideTheState(app, stack);
  });
});

describe("a cluster with every kind of resource", () => {
  let stack: TerraformCommands;
  let props: Overrides;
  let bystanders: unknown[];
  let site: Awaited<ReturnType<typeof serveDisk>>;
  const inCloud = (address: string): boolean => address.startsWith("openstack_");
  const typeOf = (address: string): string => address.replace(/^openstack_|_v\d\..*/g, "");
  const forget = async (): Promise<string[]> => {
    const lost = (await stack.run("state", "list")).stdout.split("\n").filter(inCloud);
    await stack.run("state", "rm", ...lost);
    return lost;
  };
  const program = async (...args: string[]): Promise<unknown> => {
    const env = { ...(await terraformEnvironment()), TERRAFORM_BINARY_NAME: await tool("terraform") };
    return app.project.run(process.execPath, [PROGRAM, ...args], { cwd: stack.directory, env });
  };
  const addressesOfPorts = async (): Promise<unknown> =>
    app.project.request("network", "GET", `/v2.0/ports?project_id=${app.project.id}&fields=id&fields=fixed_ips`);

  beforeAll(async () => {
    await start("adopt");
    const zone = `${app.project.name}.example`;
    await app.project.request("dns", "POST", "/v2/zones", { name: `${zone}.`, email: `dns@${zone}` });
    bystanders = await app.project.inventory();
    site = await serveDisk(app.project);
    const nodePools = [
      { name: "web", count: 1, antiAffinity: "soft", image: { url: `${site.url}/a.img.gz` } },
    ] as const;
    props = { ...UNBOOTED, nodePools, dns: { zone } };
    stack = app.synth(props);
    await stack.apply();
  });
  afterAll(async () => {
    site.close();
    await app.dispose();
  });

  test("is not made a second time when its local state was emptied", async () => {
    const path = app.terraform.statePath(STACK);
    truncateSync(path);

    const { exitCode, output } = await stack.tryRun("apply", "-no-color", "-auto-approve");

    expect(exitCode).toBe(1);
    expect(output.replace(/\s+/g, " ")).toContain(`Copy ${path}.backup over it`);
    copyFileSync(`${path}.backup`, path);
    const before = await app.serverIds();
    await stack.apply();
    expect(await app.serverIds()).toEqual(before);
  });

  test("is adopted whole by a deploy, which makes only its control plane and its image anew", async () => {
    const before = await addressesOfPorts();
    const lost = await forget();

    const { changes, output } = await stack.plan();
    await stack.apply();

    expect(output).toContain(`Plan: ${lost.length} to import`);
    const remade = changes.filter(({ address, actions }) => inCloud(address) && actions.includes("create"));
    expect(remade.map(({ address, actions }) => `${actions.join()} ${typeOf(address)}`).sort()).toEqual([
      "delete,create compute_instance",
      "delete,create images_image",
    ]);
    expect(await addressesOfPorts()).toEqual(before);
    // The worker has the earlier upload.
    await (stack = app.synth({ ...props, replace: { servers: { "test-web-1": "new image" } } })).apply();
  });

  test("is adopted by import with its servers", async () => {
    const before = await app.serverIds();
    await forget();

    await program("import", "test");
    await stack.apply();

    expect(await app.serverIds()).toEqual(before);
  });

  test("is imported from a bundle into a private state, though the lost one's backup lies beside it", async () => {
    const [before, path] = [await allIds(app), app.terraform.statePath(STACK)];
    const bundle = join(app.terraform.directory, "bundle.json");
    await program("export", "test", "--output", bundle);
    rmSync(path);

    await program("import", "test", "--bundle", bundle);

    expect(statSync(path).mode & 0o777).toBe(0o600);
    await stack.apply();
    expect(await allIds(app)).toEqual(before);
  });

  test("warns of a copy of one of its resources, and leaves it alone", async () => {
    type Volume = { id: string; description: string };
    const { volumes } = await app.project.request<{ volumes: Volume[] }>("volume", "GET", "/volumes/detail");
    const { volume: copy } = await app.project.request<{ volume: Volume }>("volume", "POST", "/volumes", {
      volume: { size: 1, description: volumes[0]?.description },
    });

    const { output } = await stack.apply();

    expect(output.replace(/\s+/g, " ")).toContain("both stand for control-plane/Default/1/volume");
    await app.project.request("volume", "DELETE", `/volumes/${copy.id}`);
  });

  test("leaves nothing behind", () => expectNothingBesideTheState(app, stack, bystanders));
});
