// A destroy cannot read the provider's arguments that Terraform supplies. If they name the user or Keystone, then
// OS_PASSWORD may be meant for another login than the variables describe, and trying it could leak it or lock a user.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ConfigSearchPaths, OpenStack, type ProviderSettings } from "../../../../lib/openstack/api";
import { USER_VARIABLES } from "../../../../lib/openstack/api/provider-login";
import { reachProject } from "../../../../lib/openstack/destroy/project-access";
import { ServerStates } from "../../../../lib/openstack/server-states";
import { type FakeOpenStack, PROJECT_ID, startFakeOpenStack } from "../../../support/fake-openstack";

const byPassword = (name: string, password: string): object => ({
  identity: { password: { user: { name, password } } },
});
const BY_OWN_CREDENTIAL = { identity: { application_credential: { id: "own" } } };

let fake: FakeOpenStack;
let folder: string;
beforeEach(async () => {
  fake = await startFakeOpenStack();
  folder = mkdtempSync(join(tmpdir(), "clouds-"));
});
afterEach(async () => {
  rmSync(folder, { recursive: true });
  await fake.close();
});

function where(more: NodeJS.ProcessEnv = {}): ConfigSearchPaths {
  const env = { OS_AUTH_URL: fake.authUrl, OS_USERNAME: "ann", OS_PASSWORD: "from-env", OS_PROJECT_NAME: "web" };
  return { env: { ...env, ...more }, directories: [folder] };
}

function writeCloud(password?: string): void {
  const auth = { auth_url: fake.authUrl, username: "bob", project_name: "web", password };
  writeFileSync(join(folder, "clouds.yaml"), JSON.stringify({ clouds: { a: { auth } } }));
}

function reach(provider: ProviderSettings, paths = where(), hasOwnCredential = true): Promise<OpenStack | string[]> {
  const own = { markName: "prod", region: "one", credentialId: "own", credentialSecret: "secret" };
  const cloud = hasOwnCredential ? { ...own, authUrl: fake.authUrl, projectId: PROJECT_ID } : undefined;
  return reachProject({ cloud, provider }, { deadline: Date.now(), log: () => undefined }, paths);
}

describe.each(["authUrl", ...Object.keys(USER_VARIABLES)])("if Terraform supplies %s", (argument) => {
  const provider = { unknown: ["region", argument] };
  const refusal = `the provider's ${argument} is a Terraform value`;

  test("a destroy logs in only with the cluster's own credential", async () => {
    expect(await reach(provider)).toBeInstanceOf(OpenStack);
    expect(fake.logins).toMatchObject([BY_OWN_CREDENTIAL]);
  });

  test("a destroy without that credential does not log in, and says why", async () => {
    expect(await reach(provider, where(), false)).toEqual([expect.stringContaining(refusal)]);
    expect(fake.logins).toEqual([]);
  });

  test("a drain does not log in", async () => {
    const servers = new ServerStates("abc", provider, where());
    await expect(servers.stoppedServers(["w1"])).rejects.toThrow(refusal);
    expect(fake.logins).toEqual([]);
  });
});

describe("if Terraform supplies the user", () => {
  const unknown = ["userName"];

  test("OS_PASSWORD is not tried after the cluster's own credential is refused", async () => {
    let requests = 0;
    fake.refuse = () => ++requests && 401;
    expect(await reach({ unknown })).toEqual([
      expect.stringContaining("userName"),
      expect.stringContaining("own credential"),
    ]);
    expect(requests).toBe(1);
  });

  test("OS_PASSWORD does not replace a password in the provider's block", async () => {
    await reach({ unknown, secretArgument: "password" });
    expect(fake.logins).toMatchObject([BY_OWN_CREDENTIAL]);
  });

  test.each([
    [undefined, BY_OWN_CREDENTIAL],
    ["from-file", byPassword("bob", "from-file")],
  ])("the only cloud in clouds.yaml is tried only with its own password (%s)", async (password, login) => {
    writeCloud(password);
    await reach({ unknown }, where({ OS_AUTH_URL: undefined }));
    expect(fake.logins).toMatchObject([login]);
  });

  test.each([
    ["OS_CLOUD", {}, { OS_CLOUD: "a" }],
    ["the provider's block", { cloud: "a" }, {}],
  ])("OS_PASSWORD is tried for the cloud that %s names", async (_, block, env) => {
    writeCloud();
    await reach({ unknown, ...block }, where(env));
    expect(fake.logins).toMatchObject([byPassword("bob", "from-env")]);
  });

  test("an empty OS_CLOUD names no cloud", async () => {
    await reach({ unknown }, where({ OS_CLOUD: "" }));
    expect(fake.logins).toMatchObject([BY_OWN_CREDENTIAL]);
  });
});

test("OS_PASSWORD is tried if Terraform supplies only the region and the project", async () => {
  await reach({ unknown: ["region", "tenantName"] });
  expect(fake.logins).toMatchObject([byPassword("ann", "from-env")]);
});
