import { ServerStates } from "../../../lib/openstack/server-states";
import { type FakeOpenStack, type FakeResources, startFakeOpenStack } from "../../support/fake-openstack";

let fake: FakeOpenStack;

async function statesOf(resources: FakeResources): Promise<ServerStates> {
  fake = await startFakeOpenStack(resources);
  const env = { OS_AUTH_URL: fake.authUrl, OS_USERNAME: "me", OS_PASSWORD: "secret", OS_PROJECT_NAME: "mine" };
  return new ServerStates("abc", {}, { env, directories: [] });
}

const port = (name: string, id = "abc") => ({
  id: `port-${name}`,
  name,
  device_id: "",
  tags: [`kube-cluster-id=${id}`],
});

afterEach(() => fake.close());

test("a server is down if it is deleted or does not run, but not if it runs in spite of an error", async () => {
  const servers = [
    { id: "1", name: "active", status: "ACTIVE" },
    { id: "2", name: "off", status: "SHUTOFF" },
    { id: "3", name: "failed", status: "ERROR", "OS-EXT-STS:power_state": 0 },
    { id: "4", name: "running", status: "ERROR", "OS-EXT-STS:power_state": 1 },
    { id: "5", name: "migrating", status: "MIGRATING" },
  ];
  const names = [...servers.map(({ name }) => name), "gone"];
  const states = await statesOf({ servers, ports: names.map((name) => port(name)) });
  expect(await states.stoppedServers(names)).toEqual(["off", "failed", "gone"]);
});

test("a project without the cluster's ports proves nothing", async () => {
  const states = await statesOf({ ports: [port("w1", "another")] });
  await expect(states.stoppedServers(["w1"])).rejects.toThrow("contain no port of this cluster");
});

test("a refused password is tried once", async () => {
  const states = await statesOf({});
  let logins = 0;
  fake.refuse = () => ++logins && 401;
  await expect(states.stoppedServers(["w1"])).rejects.toThrow("cannot log in");
  await expect(states.stoppedServers(["w1"])).rejects.toThrow("cannot log in");
  expect(logins).toBe(1);
});
