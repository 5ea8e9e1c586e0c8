// Which servers the controller and a destroy take for the cluster's own. The lab cannot forge these marks.
import { cleanUp } from "../../../lib/openstack/destroy/cleanup";
import { loginOfController } from "../../../lib/openstack/node-servers/login";
import { type FakeOpenStack, PROJECT_ID, startFakeOpenStack } from "../../support/fake-openstack";

const [ID, OTHER] = ["0123456789ab", "ba9876543210"];
const tagsOf = (id: string) => ["kube-cluster=prod", `kube-cluster-id=${id}`, `kube-cluster-scaled=${id}`];
const server = (id: string, path: string, tags: string[], cluster = ID) => ({
  id,
  name: id,
  status: "ACTIVE",
  tags,
  metadata: { "kube-cluster-stamp": `kube-cluster:${cluster}:${path}/server` },
});
const FIXED = server("fixed", "control-plane/Default/1", tagsOf(ID).slice(0, 2));
const SCALED = server("scaled", "pools/batch/a1", tagsOf(ID));
const FOREIGN = [
  server("theirs", "pools/batch/a1", tagsOf(OTHER), OTHER),
  server("copied-tags", "", tagsOf(ID), OTHER),
];

let cloud: FakeOpenStack;
afterEach(() => cloud.close());
const frozen = () => ({
  markName: `prod-${ID}`,
  authUrl: cloud.authUrl,
  region: "one",
  projectId: PROJECT_ID,
  credentialId: "a",
  credentialSecret: "b",
});
const list = async () =>
  (await loginOfController({ name: "openstack", clusterId: ID, frozen: frozen() })()).listScaled();

async function leftAfterCleanUp(stack: string, inState: string[]) {
  const state = { has: (id: string) => inState.includes(id), mentions: () => false, wasImported: () => false };
  const options = { deadline: Date.now() + 60_000, log: () => undefined, readState: () => Promise.resolve(state) };
  await cleanUp(
    { cloud: frozen(), stage: "nodes", clusterName: "prod", ownership: `kube-cluster:${ID}:${stack}` },
    options,
  );
  return cloud.resources.servers.map(({ id }) => id);
}

test("the controller sees only scaled servers with both of the cluster's marks", async () => {
  cloud = await startFakeOpenStack({ servers: [FIXED, SCALED, ...FOREIGN] });
  expect(await list()).toMatchObject([{ id: "scaled", providerId: "openstack:///scaled", state: "running" }]);
});

test.each([
  [{ fault: { message: "No valid host was found." } }, { state: "failed", creationError: { lacksCapacity: true } }],
  [{ fault: { message: "Image is unacceptable" } }, { state: "failed", creationError: { lacksCapacity: false } }],
  [
    { fault: { message: "No valid host was found." }, "OS-SRV-USG:launched_at": "2027" },
    { state: "failed", creationError: undefined },
  ],
  [
    { "OS-EXT-STS:task_state": "deleting", fault: { message: "any" } },
    { state: "deleting", creationError: undefined },
  ],
])("a server in ERROR with %j is %j", async (fields, described) => {
  cloud = await startFakeOpenStack({ servers: [{ ...SCALED, status: "ERROR", ...fields }] });
  expect(await list()).toMatchObject([described]);
});

test("a server in ERROR is still being created until Nova has recorded why", async () => {
  cloud = await startFakeOpenStack({ servers: [{ ...SCALED, status: "ERROR" }] });
  expect(await list()).toMatchObject([{ state: "creating" }]);
});

test("a clean-up deletes the scaled servers only after the fixed ones, and none of another cluster or stack", async () => {
  cloud = await startFakeOpenStack({
    servers: [FIXED, SCALED, ...FOREIGN, server("of-team", "team:pools/b/a1", tagsOf(ID))],
  });
  expect(await leftAfterCleanUp("", ["fixed"])).toContain("scaled");
  cloud.resources.servers.shift();
  expect(await leftAfterCleanUp("", [])).toEqual(["theirs", "copied-tags", "of-team"]);
});

test("in a stack that only adds pools, a scaled server stays as long as its port", async () => {
  const port = { id: "port", description: `kube-cluster:${ID}:team:pools/b/a1/port`, security_groups: [] };
  cloud = await startFakeOpenStack({ servers: [server("of-team", "team:pools/b/a1", tagsOf(ID))], ports: [port] });
  expect(await leftAfterCleanUp("team:", ["port"])).toEqual(["of-team"]);
  cloud.resources.ports.pop();
  expect(await leftAfterCleanUp("team:", [])).toEqual([]);
});
