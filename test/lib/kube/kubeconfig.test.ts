import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { inspect } from "node:util";
import fc from "fast-check";
import { stringify } from "yaml";
import { ApiClient, loadKubeconfig } from "../../../lib/kube";
import { createCa } from "../../../lib/pki/certificate";
import { InputError, MissingFileError } from "../../../lib/util/input-error";

const SECRET = "s3cr3t-t0ken";
const host = "https://127.0.0.1:6443";
const pair = createCa("test", 3600_000);
const directory = mkdtempSync(join(tmpdir(), "kube config "));
afterAll(() => rmSync(directory, { recursive: true }));

function config(user: object = { token: SECRET }, cluster: object = {}, name = "zoë"): Record<string, unknown> {
  return {
    clusters: [{ name, cluster: { server: host, ...cluster } }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    "current-context": name,
  };
}

function save(name: string, contents: string | Buffer): string {
  const path = join(directory, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

function messageOf(action: () => unknown): string {
  try {
    action();
    return "";
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return (error as Error).message;
  }
}

const yaml = stringify(config());
const base64 = (text: string): string => Buffer.from(text).toString("base64");

test.each<[string, string | Buffer]>([
  ["YAML", yaml],
  ["JSON indented with tabs", JSON.stringify({ ...config(), preferences: null }, null, "\t")],
  ["CRLF", yaml.replaceAll("\n", "\r\n")],
  ["UTF-8 with a BOM", `\uFEFF${yaml}`],
  ["UTF-16LE with a BOM", Buffer.from(`\uFEFF${yaml}`, "utf16le")],
  ["UTF-16BE with a BOM", Buffer.from(`\uFEFF${yaml}`, "utf16le").swap16()],
  ["a comment that is not UTF-8", Buffer.concat([Buffer.from("# café\n", "latin1"), Buffer.from(yaml)])],
  ["document markers", `---\n${yaml}---\n`],
])("reads %s", (_form, contents) => {
  expect(loadKubeconfig({ path: save("encoded", contents), context: "zoë" })).toEqual({ host, token: SECRET });
});

test.each<[string, string | Buffer, string]>([
  ["CR alone as the line end", yaml.replaceAll("\n", "\r"), "not valid YAML or JSON at line 1"],
  ["UTF-16 without a BOM", Buffer.from(yaml, "utf16le"), "expected a kubeconfig's YAML or JSON"],
  ["a name in Windows-1252", Buffer.from(yaml, "latin1"), 'has no context "zoë"; its contexts are: zo\uFFFD'],
])("rejects %s", (_form, text, explanation) => {
  const message = messageOf(() => loadKubeconfig({ text, context: "zoë" }));
  expect(message).toContain(explanation);
});

test("throws MissingFileError for a kubeconfig, or a file that it names, that does not exist", () => {
  expect(() => loadKubeconfig({ path: join(directory, "absent") })).toThrow(MissingFileError);
  expect(() => loadKubeconfig({ text: stringify(config({ tokenFile: "absent" })) })).toThrow(MissingFileError);
  expect(() => loadKubeconfig({ path: directory })).not.toThrow(MissingFileError);
});

test("merges a KUBECONFIG list: the first entry wins, and paths start from their own file", () => {
  save("b/pki/ca.crt", pair.certificate.replaceAll("\n", "\r\n"));
  save("a/token", `${SECRET}\n`);
  const first = save("a/config", stringify({ users: config({ tokenFile: "token" }).users, clusters: null }));
  const second = save("b/config", stringify(config({ token: "other" }, { "certificate-authority": "pki/ca.crt" })));
  const env = { KUBECONFIG: [first, join(directory, "absent"), "", second].join(delimiter) };
  expect(loadKubeconfig({ env })).toEqual({ host, token: SECRET, clusterCaCertificate: pair.certificate });
});

test("reads a PEM text that was indented before it was encoded", () => {
  const data = base64(pair.certificate.replace(/^(?=.)/gm, "  "));
  const text = stringify(config({}, { "certificate-authority-data": data }));
  expect(loadKubeconfig({ text }).clusterCaCertificate).toBe(pair.certificate);
});

test("says that a path is a kubeconfig in base64, without quoting it", () => {
  expect(messageOf(() => loadKubeconfig({ path: base64(yaml) }))).toBe(
    "kubeconfig: the value is a kubeconfig in base64; decode it, or give the path of the file",
  );
});

test("falls back to the home folder, and to the only context", () => {
  save("home/.kube/config", stringify({ ...config(), "current-context": "" }));
  expect(loadKubeconfig({ env: { USERPROFILE: join(directory, "home") } }).token).toBe(SECRET);
});

test("keeps values that look like numbers as they were written", () => {
  const text = stringify(config({ token: "TOKEN" }, {}, "NAME"))
    .replaceAll("NAME", "007")
    .replace("TOKEN", "1e5");
  expect(loadKubeconfig({ text, context: "007" }).token).toBe("1e5");
});

test("finds a relative exec plugin beside the kubeconfig, and a bare one on PATH", () => {
  const commandOf = (command: string): string | undefined =>
    loadKubeconfig({ path: save("exec", stringify(config({ exec: { apiVersion: "v1", command, env: null } }))) }).exec
      ?.command;
  expect(commandOf("./bin/login")).toBe(join(directory, "bin", "login"));
  expect(commandOf("login")).toBe("login");
});

test.each<[string, string]>([
  ["", "has no contexts"],
  [`\`\`\`yaml\n${yaml}\`\`\`\n`, "not valid YAML or JSON at line"],
  [
    yaml.replace("server: ", "server:\u00a0").replace("token: ", "a: b\n      token:\u00a0"),
    "not valid YAML or JSON at line",
  ],
  [base64(yaml), "found plain text, a path or base64"],
  [`users:\n- user: {token: ${SECRET}\n`, "not valid YAML or JSON at line"],
  [stringify({ ...config(), "current-context": "prod" }), 'has no context "prod"; its contexts are: zoë'],
  [stringify({ ...config(), users: [] }), 'has no user "zoë"'],
  [stringify({ ...config(), clusters: "x" }), "clusters must be a list"],
  [stringify({ contexts: [{ name: "a" }, { name: "b" }] }), "choose a context: a, b"],
  [stringify(config({}, { server: "ftp://x" })), 'the server "ftp://x" is not a URL'],
  [stringify(config({}, { "proxy-url": `ftp://jo:${SECRET}@x` })), 'the proxy "ftp://x" is not'],
  [stringify(config({}, { "certificate-authority-data": "DATA+OMITTED" })), "kubectl config view --raw"],
  [stringify(config({}, { "certificate-authority": "absent.crt" })), "absent.crt: no such file"],
  [stringify(config({ "client-key": `-----BEGIN ${SECRET}` })), "contents given in place of a path"],
  [stringify(config({ "client-key-data": base64(pair.key) })), "must be given together"],
  [stringify(config({ token: `${SECRET}\nmore` })), "the token contains a line break"],
  [stringify(config({ "auth-provider": { name: "gcp" } })), "use an exec plugin"],
  [
    stringify(
      config({
        "client-certificate-data": base64(pair.certificate),
        "client-key-data": base64(createCa("other", 1000).key),
      }),
    ),
    "does not belong to the client certificate",
  ],
])("explains bad input without quoting a secret (%#)", (text, explanation) => {
  const message = messageOf(() => loadKubeconfig({ text }));
  expect(message).toContain(explanation);
  expect(message).not.toContain(SECRET);
});

test("a damaged file results in a connection or an InputError, and no warning", () => {
  const warn = jest.spyOn(process, "emitWarning");
  const patch = fc.string({ unit: fc.constantFrom(...":-[]{}&*!|>'\"#%@? \n\ta\0"), maxLength: 4 });
  const damage = fc.property(fc.nat(yaml.length), fc.nat(5), patch, (at, cut, insert) => {
    const text = Buffer.from(yaml.slice(0, at) + insert + yaml.slice(at + cut));
    expect(messageOf(() => loadKubeconfig({ text }))).not.toContain(SECRET);
  });
  fc.assert(damage, { seed: 1, numRuns: 1500 });
  expect(warn).not.toHaveBeenCalled();
});

test("a client shows no secret when it is printed", () => {
  const client = new ApiClient({ host, token: SECRET });
  expect(inspect(client, { depth: 9 }) + JSON.stringify(client)).not.toContain(SECRET);
});
