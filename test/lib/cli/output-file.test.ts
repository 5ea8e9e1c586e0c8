import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeOutputFile } from "../../../lib/cli/commands/output-file";

const folder = mkdtempSync(join(tmpdir(), "output-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("the file is private, and is never replaced", () => {
  const path = join(folder, "bundle");
  writeOutputFile(path, "first");
  expect(() => writeOutputFile(path, "second")).toThrow(`--output: "${path}" exists; name a new file`);
  expect(readFileSync(path, "utf8")).toBe("first");
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a missing folder is named", () => {
  expect(() => writeOutputFile(join(folder, "no/file"), "")).toThrow(/cannot create ".*no\/file" \(ENOENT\)/);
});
