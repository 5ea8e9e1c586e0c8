import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  chooseLogin,
  type ConfigSearchPaths,
  identityUrl,
  loginsFor,
  providerLogin,
  readingsOf,
} from "../../../../lib/openstack/api";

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

  test.each(["utf8", "utf16le"] as const)("a CA file in %s with a BOM is read", (encoding) => {
    const pem = "-----BEGIN CERTIFICATE-----\n";
    const [folder = ""] = where({ "ca.pem": Buffer.from(`\ufeff${pem}`, encoding) }).directories;
    const env = { OS_AUTH_URL: URL, OS_AUTH_TOKEN: "t", OS_CACERT: join(folder, "ca.pem") };
    expect(chooseLogin(undefined, where({}, env)).caCertificate).toBe(pem);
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
  ])("an error names its cause but no secret (%#)", (name, text, message) => {
    expect(() => chooseLogin(name, where({ "clouds.yaml": text }))).toThrow(message);
  });

  test("only logins for the same Keystone are returned, and the variables' password goes to no other entry", () => {
    const more = [
      `  b: { auth: { auth_url: "https://other.invalid", ${USER}, password: p } }`,
      `  c: { auth: { auth_url: "https://cloud.invalid:5000/", ${USER}, password: q } }`,
      `  d: { auth: { auth_url: "${URL}", ${USER} } }`,
    ];
    const paths = where({ "clouds.yaml": cloud(USER, more.join("\n")) }, { OS_CLOUD: "a", OS_PASSWORD: "p" });
    expect(loginsFor(URL, paths).map(({ source }) => source)).toEqual(['cloud "a"', 'cloud "c"']);
  });

  test.each(["", "/", "/v3/", "/v2.0"])("Keystone's address may end in '%s'", (end) => {
    expect(identityUrl(`https://cloud.invalid/identity${end}`)).toBe("https://cloud.invalid/identity/v3");
  });
});
