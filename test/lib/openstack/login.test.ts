import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  chooseLogin,
  identityUrl,
  type KeystoneAuth,
  loginsFor,
  OpenStack,
  providerLogin,
  readingsOf,
} from "../../../lib/openstack/api";
import { endpointOf } from "../../../lib/openstack/api/catalog";
import type { ConfigSearchPaths } from "../../../lib/openstack/api/clouds-yaml";
import { createCa, issuerOf } from "../../../lib/pki/certificate";
import { type FakeOpenStack, startFakeOpenStack } from "../../support/fake-openstack";

const URL = "https://cloud.invalid:5000/v3";
const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

function where(files: Record<string, string | Buffer>, env: NodeJS.ProcessEnv = {}): ConfigSearchPaths {
  const folder = mkdtempSync(join(tmpdir(), "clouds-"));
  folders.push(folder);
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return { env, directories: [folder] };
}

const cloud = (auth: string, more = ""): string => `clouds:\n  a:\n    auth: { auth_url: "${URL}", ${auth} }\n${more}`;
const USER = "username: ann, project_name: web";
const byPassword = (password: string, domain: object = { id: "default" }): object => ({
  identity: { methods: ["password"], password: { user: { name: "ann", domain, password } } },
  scope: { project: { name: "web", domain } },
});

describe("the login of a provider's block", () => {
  const env = { OS_AUTH_URL: URL, OS_AUTH_TOKEN: "t", OS_REGION_NAME: "one" };

  test("takes the block's region over that of the variables", () => {
    expect(providerLogin({ authUrl: URL, region: "two" }, where({}, env))).toMatchObject({ token: "t", region: "two" });
  });

  test("takes the block's cloud over OS_CLOUD", () => {
    const files = { "clouds.yaml": cloud(`${USER}, password: p`) };
    expect(providerLogin({ cloud: "a" }, where(files, { OS_CLOUD: "b" })).auth).toEqual(byPassword("p"));
  });

  test("with a secret in the block is another login for the same Keystone, in the block's project", () => {
    const block = { secretArgument: "password", tenantId: "p" } as const;
    const login = providerLogin({ ...block, authUrl: URL }, where({}, env));
    expect(login).toMatchObject({ isSubstitute: true, auth: { scope: { project: { id: "p" } } } });
    expect(() => providerLogin({ ...block, authUrl: "https://other.invalid/v3" }, where({}, env))).toThrow(
      "set OS_PASSWORD or use clouds.yaml",
    );
  });

  test.each([
    ["    verify: no\n", {}, true],
    ["    verify: false\n", { insecure: false }, false],
    ["    regions: [{ name: two, values: { verify: false } }]\n", { region: "two" }, false],
    ["    verify: false\n    regions: [{ name: two, values: { verify: true } }]\n", { region: "two" }, false],
  ])("skips TLS verification only where the provider does (%#)", (more, block, insecure) => {
    const files = { "clouds.yaml": cloud(`${USER}, password: p`, more) };
    expect(providerLogin({ cloud: "a", ...block }, where(files)).insecure).toBe(insecure);
  });
});

describe("credentials", () => {
  test.each(["0123", "1e5", "yes", "true", "0x1F"])("the password %s keeps its spelling", (password) => {
    const login = chooseLogin("a", where({ "clouds.yaml": cloud(`${USER}, password: ${password}`) }));
    expect(login.auth).toEqual(byPassword(password));
  });

  test("secure.yaml, a profile and the variables each fill a gap", () => {
    const files = {
      "clouds.yml": "clouds:\n  a:\n    profile: vendor\n    auth:\n      username: ann\n      password:\n",
      "secure.yaml": "clouds:\n  a:\n    auth: { password: p }\n",
      "clouds-public.yaml": `clouds:\n  vendor:\n    interface: internal\n    auth: { auth_url: "${URL}", domain_name: corp }\n`,
    };
    const logins = readingsOf(undefined, where(files, { OS_CLOUD: "a", OS_TENANT_NAME: "web", OS_USERNAME: "bob" }));
    const login = { authUrl: URL, auth: byPassword("p", { name: "corp" }) };
    expect(logins).toMatchObject(["public", "internal"].map((kind) => ({ ...login, interface: kind })));
  });

  test("anchors, merge keys and UTF-16 are read", () => {
    const text = `base: &base { auth_url: "${URL}", ${USER} }\r\nclouds:\r\n  a:\r\n    auth: { <<: *base, password: p }\r\n`;
    expect(chooseLogin("a", where({ "clouds.yaml": Buffer.from(`\ufeff${text}`, "utf16le") })).auth).toEqual(
      byPassword("p"),
    );
  });

  test("an application credential takes no scope, whatever else is set", () => {
    const env = { OS_AUTH_URL: URL, OS_APPLICATION_CREDENTIAL_ID: "i", OS_APPLICATION_CREDENTIAL_SECRET: "s" };
    expect(chooseLogin(undefined, where({}, { ...env, OS_PROJECT_NAME: "web" })).auth).toEqual({
      identity: { methods: ["application_credential"], application_credential: { id: "i", secret: "s" } },
    });
  });

  test("a token is used as it is, unless a project is named", () => {
    const env = { OS_AUTH_URL: URL, OS_AUTH_TOKEN: "t" };
    expect(chooseLogin(undefined, where({}, env)).token).toBe("t");
    const scoped = chooseLogin(undefined, where({}, { ...env, OS_PROJECT_ID: "p" }));
    expect([scoped.token, scoped.auth]).toMatchObject([undefined, { scope: { project: { id: "p" } } }]);
  });

  test.each([
    ["b", cloud(USER), /no cloud "b": clouds.yaml has a/],
    ["a", cloud(USER), /cloud "a" has no password, token or application credential/],
    ["a", cloud(`${USER}, password: p`, "    cacert: /no/such.pem\n"), /cacert .*cannot read "\/no\/such.pem"/],
    ["a", 'clouds:\n  a:\n    password: "hunter2\n', /^(?!.*hunter2).*line \d+ is not valid YAML/s],
    ["a", "clouds:\n  a:\n    password: *hunter2\n", /^(?!.*hunter2).*clouds.yaml/s],
  ])("a fault is named, and no secret with it (%#)", (name, text, message) => {
    expect(() => chooseLogin(name, where({ "clouds.yaml": text }))).toThrow(message);
  });

  test("only logins for the same Keystone are offered, and the variables' password goes to no other entry", () => {
    const more = [
      `  b: { auth: { auth_url: "https://other.invalid", ${USER}, password: p } }`,
      `  c: { auth: { auth_url: "https://cloud.invalid:5000/", ${USER}, password: q } }`,
      `  d: { auth: { auth_url: "${URL}", ${USER} } }`,
    ];
    const facts = where({ "clouds.yaml": cloud(USER, more.join("\n")) }, { OS_CLOUD: "a", OS_PASSWORD: "p" });
    expect(loginsFor(URL, facts).map(({ source }) => source)).toEqual(['cloud "a"', 'cloud "c"']);
  });

  test.each(["", "/", "/v3/", "/v2.0"])("Keystone's address may end in '%s'", (end) => {
    expect(identityUrl(`https://cloud.invalid/identity${end}`)).toBe("https://cloud.invalid/identity/v3");
  });
});

describe("the catalog", () => {
  const endpoints = ["one", "two"].flatMap((region) =>
    ["public", "internal"].map((kind) => ({ region, interface: kind, url: `https://${kind}.${region}.invalid/` })),
  );
  const catalog = [
    { type: "network", endpoints },
    { type: "block-storage", endpoints: [{ interface: "public", url: "https://v1.invalid/v3/abc" }] },
  ];

  test("region and interface choose, and a missing version is added", () => {
    expect(endpointOf(catalog, "network", { region: "two", interface: "internal" })).toBe(
      "https://internal.two.invalid/v2.0",
    );
    expect(endpointOf(catalog, "volume", {})).toBe("https://v1.invalid/v3/abc");
    expect(endpointOf(catalog, "dns", {})).toBeUndefined();
  });

  test("without a region the first endpoint is taken, as the provider does", () => {
    expect(endpointOf(catalog, "network", {})).toBe("https://public.one.invalid/v2.0");
  });
});

describe("the client", () => {
  const authority = createCa("private", 3600_000);
  let fake: FakeOpenStack;
  let login: KeystoneAuth;
  beforeEach(async () => {
    const tls = issuerOf(authority)({
      commonName: "cloud",
      usages: ["server"],
      hosts: ["127.0.0.1"],
      validityMs: 3600_000,
    });
    fake = await startFakeOpenStack({ ports: ["a", "b", "c", "d", "e"].map((id) => ({ id })) }, tls);
    login = {
      source: "the test",
      authUrl: fake.authUrl,
      auth: byPassword("hunter2"),
      caCertificate: authority.certificate,
    };
  });
  afterEach(() => fake.close());

  test("reads every page, through an expired token and a passing fault", async () => {
    const client = await OpenStack.connect(login);
    const refusals = [undefined, 401, undefined, 503];
    fake.refuse = () => refusals.shift();
    expect(await client.list("network", "/ports", "ports")).toEqual(fake.holdings.ports);
    expect(fake.logins).toHaveLength(2);
  });

  test("sends no password to a server that it cannot verify, and does not try again", async () => {
    const patience = { deadline: Date.now() + 60_000, log: jest.fn() };
    const connecting = OpenStack.connect({ ...login, caCertificate: undefined }, patience);
    await expect(connecting).rejects.toThrow("untrusted certificate");
    expect([fake.logins, patience.log.mock.calls]).toEqual([[], []]);
  });

  test("does not repeat Keystone's echo of the password", async () => {
    fake.refuse = () => 400;
    await expect(OpenStack.connect(login)).rejects.toThrow(/^cannot log in with the test: POST \S+ HTTP 400$/);
  });

  test("refuses a region that the cloud does not have", async () => {
    await expect(OpenStack.connect({ ...login, region: "tow" })).rejects.toThrow('region "tow"');
  });
});
