import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, TerraformStack } from "cdktf";
import { OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { findCluster, SECRETS_PATH } from "../../../../lib/openstack/import/stack";
import { MINIMAL } from "../../../support/synth";

const folder = mkdtempSync(join(tmpdir(), "stacks-"));
afterAll(() => rmSync(folder, { recursive: true }));

beforeAll(() => {
  mkdirSync(join(folder, "cdktf.out"));
  const app = new App({ outdir: join(folder, "cdktf.out"), stackTraces: false });
  for (const [id, names] of Object.entries({ one: ["prod-eu", "prod", "twin"], two: ["twin"] })) {
    const stack = new TerraformStack(app, id);
    new OpenstackProvider(stack, "openstack");
    for (const [index, name] of names.entries()) {
      new OpenStackCluster(stack, `cluster${index}`, { ...MINIMAL, name, highAvailability: index === 0 });
    }
  }
  app.synth();
});

test.each([
  ["prod-eu", "cluster0"],
  ["prod", "cluster1"],
])("the cluster %s is found by its name prop, with only its own resources", (name, id) => {
  const { directory, blocks, search } = findCluster(name, folder);
  expect(directory).toBe(join(folder, "cdktf.out", "stacks", "one"));
  expect([...blocks.values()].map(({ path }) => path)).toContain(SECRETS_PATH);
  expect([...blocks.values()].filter((block) => !block.name.startsWith(`${id}_`))).toEqual([]);
  expect(search).toMatch(`${id}_adoption_search`);
});

test.each([
  ["cluster0", 'has a cluster named "cluster0"'],
  ["twin", "choose one with --dir"],
])("the name %s is refused", (name, message) => {
  expect(() => findCluster(name, folder)).toThrow(message);
});
