import { connectFirst, type KeystoneAuth, OpenStack } from "../../../../lib/openstack/api";
import { createCa, issuerOf } from "../../../../lib/pki/certificate";
import { type FakeOpenStack, startFakeOpenStack } from "../../../support/fake-openstack";

describe("the client", () => {
  const ca = createCa("private", 3600_000);
  let fake: FakeOpenStack;
  let login: KeystoneAuth;
  beforeEach(async () => {
    const tls = issuerOf(ca)({
      commonName: "cloud",
      usages: ["server"],
      hosts: ["127.0.0.1"],
      validityMs: 3600_000,
    });
    fake = await startFakeOpenStack({ ports: ["a", "b", "c", "d", "e"].map((id) => ({ id })) }, tls);
    login = {
      source: "the test",
      authUrl: fake.authUrl,
      auth: { identity: { methods: ["password"], password: { user: { name: "ann", password: "hunter2" } } } },
      caCertificate: ca.certificate,
    };
  });
  afterEach(() => fake.close());

  test("reads every page, through an expired token and a transient error", async () => {
    const client = await OpenStack.connect(login);
    const refusals = [undefined, 401, undefined, 503];
    fake.refuse = () => refusals.shift();
    expect(await client.list("network", "/ports", "ports")).toEqual(fake.resources.ports);
    expect(fake.logins).toHaveLength(2);
  });

  test("sends no password to a server that it cannot verify, and does not try again", async () => {
    const options = { deadline: Date.now() + 60_000, log: jest.fn() };
    const failures = await connectFirst([{ ...login, caCertificate: undefined }], options);
    expect(failures).toMatchObject([{ message: expect.stringContaining("untrusted certificate") }]);
    expect([fake.logins, options.log.mock.calls]).toEqual([[], []]);
  });

  test("does not repeat Keystone's echo of the password", async () => {
    fake.refuse = () => 400;
    await expect(OpenStack.connect(login)).rejects.toThrow(/^cannot log in with the test: POST \S+ HTTP 400$/);
  });

  test("refuses a region that the cloud does not have", async () => {
    await expect(OpenStack.connect({ ...login, region: "tow" })).rejects.toThrow('region "tow"');
  });
});
