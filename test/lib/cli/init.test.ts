// test/e2e/install.test.ts and test/e2e/long/init.test.ts run the command against a cloud.
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tryRun } from "../../../dev/tools";

const CLI = join(__dirname, "../../../dist/kube-cluster.cjs");
const cwd = mkdtempSync(join(tmpdir(), "init-"));
afterAll(() => rmSync(cwd, { recursive: true }));

test.each([
  ["--workers 2", "the cluster's name must come first"],
  ["My_Cluster", '"My_Cluster" is not a valid name; use up to 40'],
  ["prod --workers 0", '--workers: "0" is not valid; use a number from 1 to 250'],
  ["prod --workers 251", '--workers: "251" is not valid'],
  ["prod --control-planes 2", '--control-planes: "2" is not valid; use one of 1, 3, 5'],
  ["prod --kubernetes-version 1.20", '--kubernetes-version: "1.20" is not valid; use one of 1.33, '],
  ["prod --kubernetes-version 1.34.999", '--kubernetes-version: "1.34.999" is not valid'],
  ["prod --image=", '--image: "" is not valid; give a name or an id'],
  ["prod --flavor=", '--flavor: "" is not valid'],
  ["prod --external-network=", '--external-network: "" is not valid'],
  ["prod --kubernetes-version 1.34.3", "this folder has no package.json"],
  ["prod", "this folder has no package.json; run `npm init -y`"],
])("init %s is refused before it logs in or writes", async (args, message) => {
  const result = await tryRun(process.execPath, [CLI, "init", ...args.split(" ")], { cwd });
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

describe("in a folder with files", () => {
  let folder: string;
  const expectRefusal = async (message: string) => {
    const result = await tryRun(process.execPath, [CLI, "init", "prod"], { cwd: folder });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  };

  beforeEach(() => {
    folder = mkdtempSync(join(cwd, "app-"));
    writeFileSync(join(folder, "package.json"), "\uFEFF{}\r\n");
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  test("a .gitignore that is not UTF-8 is refused, and keeps its bytes", async () => {
    const bytes = Buffer.from("café\n", "latin1");
    writeFileSync(join(folder, ".gitignore"), bytes);
    await expectRefusal(".gitignore is not UTF-8");
    expect(readFileSync(join(folder, ".gitignore"))).toEqual(bytes);
  });

  test.each(["package.json", "missing"])("a .gitignore that is a link to %s is refused", async (target) => {
    symlinkSync(target, join(folder, ".gitignore"));
    await expectRefusal(".gitignore is a symbolic link");
  });

  test.each(["", "{,}", "null"])("the package.json %j is refused", async (text) => {
    writeFileSync(join(folder, "package.json"), text);
    await expectRefusal("package.json is not valid JSON");
  });
});
