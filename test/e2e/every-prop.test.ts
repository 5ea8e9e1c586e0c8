// Plans each change that test/support/prop-changes.ts calls refused, pending or replacing. No server boots.
import { Annotations, TerraformStack, TerraformVariable } from "cdktf";
import { code } from "../../constructs/terraform/expression";
import { BARE, bareCluster } from "../support/bare-cluster";
import * as table from "../support/prop-changes";
import { withValues } from "../support/prop-paths";
import { newCluster } from "../support/synth";
import { type TerraformCommands, TerraformProject } from "../support/terraform";
import { LabApp, type Overrides } from "./support/lab-app";
import { read } from "./support/probes";
import { lostIn, warningsIn } from "./support/reports";

type Values = Readonly<Record<string, unknown>>;
type Synth = (values: Values) => TerraformCommands;

function declare(stack: TerraformStack, variables: Readonly<Record<string, string>>): void {
  const all = { secret: "not a real one", ca_key: table.OWN_CA.key, ...variables };
  for (const [name, value] of Object.entries(all))
    new TerraformVariable(stack, name, { default: value, sensitive: /secret|key/.test(name) });
}

async function refusalOf(synth: () => TerraformCommands): Promise<string> {
  try {
    return (await synth().tryRun("plan", "-no-color", "-refresh=false")).stderr;
  } catch (error) {
    if (error instanceof Error && error.name === "InvalidPropsError") return error.message;
    throw error;
  }
}

/** Plans each batch of refused or pending changes, and gives the props that the plan said nothing of. */
async function passedOver(changes: table.PropChanges, result: "Refused" | "Pending", synth: Synth): Promise<string[]> {
  const cases = Object.entries(changes).flatMap(([prop, change]) =>
    change.result === result ? [{ prop, ...change }] : [],
  );
  const silent: string[] = [];
  for (const number of new Set(cases.map(({ batch }) => batch))) {
    const batch = cases.filter((each) => each.batch === number);
    const values = batch.flatMap(({ also = {} }) => Object.entries(also));
    const changed = Object.fromEntries([...values, ...batch.map(({ prop, to }) => [prop, to] as const)]);
    let said: string;
    if (result === "Refused") {
      said = (await refusalOf(() => synth(changed))).replace(/\s+/g, " ");
    } else {
      const plan = await synth(changed).plan("-refresh=false");
      expect(lostIn(plan)).toEqual([]);
      said = warningsIn(plan.output).join();
    }
    silent.push(...batch.filter(({ says }) => !said.includes(says)).map(({ prop }) => `${prop} in: ${said}`));
  }
  return silent;
}

describe("a deployed OpenStackCluster", () => {
  const changes = table.OPENSTACK_CHANGES;
  const bootVolume = { sizeGiB: 20 };
  const base: Overrides = {
    health: { enabled: false },
    zones: ["az1"],
    controlPlane: { bootVolume },
    etcd: { dedicated: true, bootVolume },
    nodePools: [
      { name: "web", count: 1, bootVolume },
      { name: "plain", count: 1 },
    ],
    bastion: true,
    sshKeys: [table.SSH_KEY],
    network: { sshAllowedCidrs: [table.OFFICE] },
    cloudProvider: { roles: ["member"] },
    backup: { bucket: table.BUCKET },
  };
  const variables: Record<string, string> = {};
  let app: LabApp;
  const synth: Synth = (values) => {
    const restore = { id: "a", object: "a.db.gz.enc" };
    const props = withValues(app.props({ ...base, restore, cni: { type: "canal" } }), values);
    return app.synth(props, (stack) => declare(stack, variables));
  };

  beforeAll(async () => {
    app = await LabApp.create("props");
    await app.project.configure({ unbooted: true });
    expect(warningsIn((await synth({ restore: undefined }).apply()).output)).toEqual([]);
    expect(warningsIn((await synth({}).apply("-refresh=false")).output)).toEqual([]);
    const network = { name: app.project.name, project_id: app.project.id, "router:external": true };
    await (await app.lab.admin()).request("network", "POST", "/v2.0/networks", { network });
    Object.assign(variables, {
      other_network: network.name,
      image_id: (await read(app.project, "image", "/v2/images?name=flatcar-beta"))[0].id,
      flavor_id: (await read(app.project, "compute", "/flavors")).find(
        ({ name }: { name: string }) => name === "m1.large",
      ).id,
      network_id: (await read(app.project, "network", "/v2.0/networks?name=test"))[0].id,
      subnet_id: (await read(app.project, "network", "/v2.0/subnets?name=test"))[0].id,
    });
  });
  afterAll(() => app.dispose());

  test("reports nothing while nothing has changed", async () => {
    const { changes: planned, output } = await synth({}).plan();
    expect([planned, warningsIn(output)]).toEqual([[], []]);
  });

  test.each(["Refused", "Pending"] as const)("names each prop that is %s in the plan", async (result) => {
    expect(await passedOver(changes, result, synth)).toEqual([]);
  });

  test("is replaced by what says so", async () => {
    for (const [prop, { result, to }] of Object.entries(changes)) {
      if (result !== "Replaces the cluster") continue;
      const plan = await synth({ restore: undefined, [prop]: to }).plan("-refresh=false");
      const kinds = lostIn(plan).flatMap((address) => (address.includes("bastion") ? [] : address.split(".")[0]));
      const servers = Array<string>(4).fill("openstack_compute_instance_v2");
      expect(kinds.sort()).toEqual(["openstack_blockstorage_volume_v3", ...servers]);
      expect(warningsIn(plan.output)).toEqual([]);
    }
  });

  test("warns of what says so", () => {
    const addWarning = jest.spyOn(Annotations.prototype, "addWarning");
    const warned = Object.entries(changes).filter(([, { result }]) => result === "Warns");
    for (const [prop, { to }] of warned) newCluster({ [prop]: to });
    expect(addWarning.mock.calls.map(([text]) => text.split(":")[0])).toEqual(warned.map(([prop]) => prop));
    addWarning.mockRestore();
  });

  test("refuses a smaller etcd volume", async () => {
    const { stderr } = await synth({ "etcd.volume.sizeGiB": 9 }).tryRun("plan", "-no-color", "-refresh=false");
    expect(stderr).toContain("etcd.volume.sizeGiB cannot go down from 10 to 9");
  });

  test("tells what its nodes miss while the gate is off, and replaces the bastion on request", async () => {
    const plan = await synth({
      "backup.bucket.passphrase": code("var.other_network"),
      "nodePools[].labels": { tier: "web" },
      "etcd.volume.sizeGiB": 16,
      "replace.servers": { "test-bastion-1": "a" },
    }).plan("-refresh=false");
    expect(warningsIn(plan.output)).toEqual([expect.stringMatching(/^backup, nodePools\[web\]: .*health\.enabled/)]);
    expect(lostIn(plan)).toEqual([expect.stringMatching(/^openstack_compute_instance_v2.*bastion/)]);
  });
});

describe("a deployed KubernetesCluster without attach()", () => {
  const project = new TerraformProject({ providers: ["null", "local", "external"] });
  const synth: Synth = (values) =>
    project
      .synth((app) => {
        const stack = new TerraformStack(app, "main");
        declare(stack, {});
        const restore = { id: "a", url: "https://example.org/etcd.db", sha256: "a".repeat(64) };
        bareCluster(stack, "cluster", withValues({ ...BARE, restore }, values));
      })
      .stack();
  beforeAll(async () => {
    expect((await synth({ restore: undefined }).apply()).output).not.toContain("Warning");
    expect(warningsIn((await synth({}).apply()).output)).toEqual([]);
  });
  afterAll(() => project.remove());

  test.each(["Refused", "Pending"] as const)("names each prop that is %s in the plan", async (result) => {
    expect(await passedOver(table.KUBERNETES_CHANGES, result, synth)).toEqual([]);
  });

  test("tells what its nodes miss, until it is told that they have it", async () => {
    const stack = synth({
      restore: undefined,
      "kubelet.config": { enforceNodeAllocatable: [] },
      "nodes[].labels": { tier: "a" },
    });
    const [warning = ""] = warningsIn((await stack.apply()).output);
    expect(warning).toMatch(/^kubelet, nodes\[cp\]: .*Call attach\(\)/);
    const { output } = await stack.apply(/-replace=\S+\w/.exec(warning)?.[0] ?? "");
    expect(output).not.toContain("Warning");
  });
});
