// The real provider and our client each ask a fake cloud for a network. Its id shows who logged in, and where.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TerraformDataSource, TerraformOutput, TerraformStack, TerraformVariable } from "cdktf";
import { Adoption } from "../../../constructs/openstack/adoption";
import { OpenstackProvider, type OpenstackProviderConfig } from "../../../constructs/openstack/generated/provider";
import { providerSettings } from "../../../constructs/openstack/provider-settings";
import { ExternalStep } from "../../../constructs/terraform/steps";
import { ownershipId } from "../../../lib/openstack/ownership/ownership-id";
import { createCa, issuerOf } from "../../../lib/pki/certificate";
import { type EchoCloud, startEchoCloud } from "../../support/echo-cloud";
import { TerraformProject } from "../../support/terraform";

interface Case {
  readonly block?: OpenstackProviderConfig;
  /** If this is set, the provider's block names it as its cloud. */
  readonly entry?: object;
  readonly secure?: object;
  readonly volume?: boolean;
  /** A substring of the id that both must get. */
  readonly sees: string;
}

const NO_DEMAND = {
  name: "x",
  hasCloudController: false,
  pools: [],
  flavors: [],
  volumeTypes: [],
  volumeZones: [],
  unknown: [],
};
const ID = "0123456789ab";
const HOUR = 3600_000;
const ca = createCa("private", HOUR);
const otherCa = createCa("other", HOUR);
const serving = issuerOf(ca)({ commonName: "cloud", usages: ["server"], hosts: ["127.0.0.1"], validityMs: HOUR });

const env: NodeJS.ProcessEnv = {};
const project = new TerraformProject({ providers: ["openstack", "external"], env });
let plain: EchoCloud;
let secured: EchoCloud;

beforeAll(async () => {
  plain = await startEchoCloud(ownershipId(ID, "part"));
  secured = await startEchoCloud(ownershipId(ID, "part"), serving);
});
afterAll(async () => {
  project.remove();
  await Promise.all([plain.close(), secured.close()]);
});

function setVariables(variables: NodeJS.ProcessEnv): void {
  for (const name of Object.keys({ ...process.env, ...env })) if (/^(OS|SSL)_/.test(name)) env[name] = undefined;
  Object.assign(env, variables);
}

function file(name: string, contents: string): string {
  const path = join(project.directory, name);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

/** The files are written to the stack's directory, where they take precedence over this machine's own. */
function writeClouds(clouds: object, secrets: object = {}): void {
  writeFileSync(join(project.stack().directory, "clouds.yaml"), JSON.stringify({ clouds }));
  writeFileSync(join(project.stack().directory, "secure.yaml"), JSON.stringify({ clouds: secrets }));
}

async function expectAgreement(variables: NodeJS.ProcessEnv, table: Record<string, Case>): Promise<void> {
  const cases = Object.entries(table).map(([name, each], index) => ({ ...each, name, id: `case-${index}` }));
  setVariables(variables);
  project.synth((app) => {
    const stack = new TerraformStack(app, "main");
    new TerraformVariable(stack, "project", { default: "from-variable" });
    for (const { id, block, entry, volume } of cases) {
      const provider = new OpenstackProvider(stack, id, { alias: id, cloud: entry && id, ...block });
      const type = volume ? "openstack_blockstorage_volume_v3" : "openstack_networking_network_v2";
      const theirs = new TerraformDataSource(stack, `${id}-theirs`, { terraformResourceType: type, provider });
      theirs.addOverride("name", "telltale");
      const ours = new ExternalStep(stack, `${id}-ours`, "adoption", () => ({
        clusterId: ID,
        provider: providerSettings(stack, { provider }),
        stackPrefix: "",
        demand: { ...NO_DEMAND, counts: { [type]: 1 } },
      }));
      const value = { theirs: theirs.getStringAttribute("id"), ours: ours.getStringAttribute("result") };
      new TerraformOutput(stack, `${id}-out`, { value });
    }
  });
  const byId = (key: "entry" | "secure"): object => Object.fromEntries(cases.map((each) => [each.id, each[key]]));
  writeClouds(byId("entry"), byId("secure"));
  await project.stack().apply();

  const outputs = await project.stack().outputs<Record<string, { theirs: string; ours: Record<string, string> }>>();
  const seen = cases.map(({ name, id }) => {
    const { theirs, ours: { ids = "{}", problems = "", skipped = "" } = {} } = outputs[`${id}-out`] ?? {};
    return { name, theirs, ours: (JSON.parse(ids) as { part?: string }).part ?? problems + skipped };
  });
  expect(seen.map(({ name, theirs }) => [name, theirs])).toEqual(
    cases.map(({ name, sees }) => [name, expect.stringContaining(sees) as unknown]),
  );
  expect(seen.map(({ name, ours }) => [name, ours])).toEqual(seen.map(({ name, theirs }) => [name, theirs]));
}

const ANN = { username: "ann", password: "pw", project_name: "web", domain_name: "corp" };
const entryOf = (more: object = {}, auth: object = {}, cloud = plain): object => ({
  auth: { auth_url: cloud.authUrl, ...ANN, ...auth },
  ...more,
});
const annsVariables = (): NodeJS.ProcessEnv => ({
  OS_AUTH_URL: plain.authUrl,
  OS_USERNAME: "ann",
  OS_PASSWORD: "pw",
  OS_PROJECT_NAME: "web",
});

describe("the provider and our client agree", () => {
  test("on clouds.yaml", () => {
    const regions = ["R1", { name: "R2", values: { auth: { project_name: "second" } } }];
    const credential = { application_credential_id: "cred", application_credential_secret: "s" };
    return expectAgreement(
      {},
      {
        "several regions": { entry: entryOf({ regions: ["R2", "R1"] }), sees: "corp ann pw in corp web at /R1-public" },
        "one listed region": { entry: entryOf({ regions: ["R2"] }), sees: "/R1-public" },
        "a region's values": { entry: entryOf({ regions }), block: { region: "R2" }, sees: "second at /R2-public" },
        "values for region_name": { entry: entryOf({ regions, region_name: "R2" }), sees: "web at /R2-public" },
        "values in secure.yaml": {
          entry: entryOf({ regions }),
          secure: { regions: [{ name: "R1", values: { auth: { password: "other" } } }] },
          block: { region: "R2" },
          sees: "pw in corp second",
        },
        interface: { entry: entryOf({ interface: "internal", endpoint_type: "internal" }), sees: "/R1-public" },
        endpointType: {
          entry: entryOf({ interface: "public" }),
          block: { endpointType: "internalURL" },
          sees: "/R1-internal",
        },
        "a password and a token": { entry: entryOf({}, { token: "t" }), sees: "id=t in corp web" },
        "a password and a credential": { entry: entryOf({}, credential), sees: "ann pw in no project" },
        "a credential": { entry: entryOf({}, { ...credential, password: "" }), sees: "id=cred s in no project" },
        tenant_id: { entry: entryOf({}, { tenant_id: "old" }), sees: "in corp web" },
        "a domain's id and name": {
          entry: entryOf({}, { domain_name: "", domain_id: "d", project_domain_name: "named" }),
          sees: "id=d ann pw in id=d web",
        },
        "a cloud and the block's user": {
          entry: entryOf(),
          block: { userName: "bob", password: "hunter2", tenantName: "shop" },
          sees: "ann pw in corp web",
        },
        "the volume service": { entry: entryOf(), volume: true, sees: "/R1-public/volumev3/" },
        "an override by URL": {
          entry: entryOf(),
          block: { endpointOverrides: { volumev3: `${plain.origin}/elsewhere/` } },
          volume: true,
          sees: "at /elsewhere/volumes",
        },
        "an override by type": {
          entry: entryOf(),
          block: { endpointOverrides: { volumev3: "volumev2" } },
          volume: true,
          sees: "/R1-public/volumev2/",
        },
        "verify: false": { entry: entryOf({ verify: false }, {}, secured), sees: "ann" },
        "the block's CA over the entry's": {
          entry: entryOf({ cacert: file("other.pem", otherCa.certificate) }, {}, secured),
          block: { cacertFile: ca.certificate },
          sees: "ann",
        },
        "the server's own certificate as the CA": {
          entry: entryOf({ cacert: serving.certificate }, {}, secured),
          sees: "ann",
        },
      },
    );
  });

  test("on a block over the variables", () => {
    const SSL_CERT_FILE = file("bundle.pem", otherCa.certificate + ca.certificate);
    return expectAgreement(
      { ...annsVariables(), OS_INTERFACE: "internal", OS_REGION_NAME: "R2", SSL_CERT_FILE },
      {
        OS_INTERFACE: { sees: "id=default ann pw in id=default web at /R2-public" },
        tenantName: { block: { tenantName: "shop", projectDomainName: "sales" }, sees: "in sales shop" },
        tenantId: { block: { tenantId: "p2" }, sees: "in id=p2" },
        "an expression": { block: { tenantName: "${var.project}" }, sees: "from-variable" },
        userName: { block: { userName: "bob", userDomainName: "staff" }, sees: "staff bob pw in id=default web" },
        defaultDomain: { block: { defaultDomain: "d" }, sees: "id=d ann pw in id=d web" },
        "an empty region": { block: { region: "" }, sees: "/R1-public" },
        "OS_REGION_NAME over region_name": { entry: entryOf({ region_name: "R1" }), sees: "/R2-public" },
        "the same password in the block": { block: { password: "pw", tenantName: "shop" }, sees: "shop" },
        "authUrl and SSL_CERT_FILE": { block: { authUrl: secured.authUrl }, sees: "ann" },
      },
    );
  });

  test("on variables that go by two names", () => {
    const SSL_CERT_DIR = `${project.directory}/none:${join(file("cas/any-name.crt", ca.certificate), "..")}`;
    const OS_CLIENT_SECURE_FILE = file("secure.yaml", '{ clouds: { case-1: { auth: { token: "unread" } } } }');
    const twice = { OS_TOKEN: "t1", OS_AUTH_TOKEN: "t2", OS_TENANT_ID: "p1", OS_PROJECT_ID: "p2" };
    return expectAgreement(
      { ...annsVariables(), ...twice, OS_ENDPOINT_TYPE: "internal", OS_CLIENT_SECURE_FILE, SSL_CERT_DIR },
      {
        "without a cloud": { sees: "id=t1 in id=p1 at /R1-internal" },
        "with a cloud": { entry: entryOf({ interface: "public" }), sees: "id=t2 in id=p2 at /R1-internal" },
        SSL_CERT_DIR: { block: { authUrl: secured.authUrl }, sees: "id=t1" },
      },
    );
  });
});

test("a plan warns of each search that could not run, and of no other", async () => {
  setVariables({ OS_AUTH_URL: plain.authUrl });
  const login = { authUrl: plain.authUrl, userName: "bob", tenantName: "web" };
  project.synth((app) => {
    const stack = new TerraformStack(app, "warned");
    const password = new TerraformVariable(stack, "password", { default: "hunter2", sensitive: true }).stringValue;
    const search = (id: string, block: OpenstackProviderConfig, projectId?: string): unknown => {
      const provider = new OpenstackProvider(stack, `${id}-provider`, { alias: id, ...block });
      return new Adoption(provider, id, { provider, clusterId: ID, projectId, demand: () => NO_DEMAND });
    };
    search("secret", { ...login, password, cert: "client.pem", key: password });
    search("mismatch", { cloud: "a" }, "project-2");
    search("fine", { cloud: "a" }, "project-1");
  });
  writeClouds({ a: entryOf() });

  const said = (await project.stack().apply()).output.replace(/\s+/g, " ");
  expect(said).toMatch(/secret-provider: did not look for servers, ports, volumes .*? set OS_PASSWORD/);
  expect(said).toMatch(/mismatch-provider: did not look .*? project project-1, but the provider works in project-2/);
  expect(said).not.toContain("fine-provider:");
  const state = readFileSync(project.statePath("warned"), "utf8");
  const documents = [...state.matchAll(/kube_cluster_document\\":\\"([\w+/=]+)/g)];
  const decoded = documents.map(([, text = ""]) => Buffer.from(text, "base64").toString()).join();
  expect(decoded).toContain('"secretArgument":"password"');
  expect(said + state + decoded).not.toContain("hunter2");
});
