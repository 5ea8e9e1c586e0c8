import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { run, terraformEnvironment, tool } from "../../dev/tools";

const EXAMPLES = join(__dirname, "../../examples");
const names = readdirSync(EXAMPLES, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);
const directory = mkdtempSync(join(tmpdir(), "examples-"));

afterAll(() => rmSync(directory, { recursive: true, force: true }));

/** Runs every example, with modules that know nothing of an earlier run. */
function synthesizeAll(round: string): void {
  const cwd = process.cwd();
  mkdirSync(join(directory, round));
  // A site.json of the developer's own must not count.
  process.chdir(directory);
  try {
    jest.isolateModules(() => {
      for (const name of names) {
        process.env.CDKTF_OUTDIR = join(directory, round, name);
        jest.requireActual(join(EXAMPLES, name, "main.ts"));
      }
    });
  } finally {
    delete process.env.CDKTF_OUTDIR;
    process.chdir(cwd);
  }
}

function filesIn(folder: string): Map<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

beforeAll(() => ["first", "second"].forEach(synthesizeAll));

describe.each(names)("examples/%s", (name) => {
  test("synthesizes the same bytes twice", () => {
    const [first, second] = [filesIn(join(directory, "first", name)), filesIn(join(directory, "second", name))];
    expect([...first.keys()]).toContainEqual(expect.stringMatching(/cdk\.tf\.json$/));
    expect([...second.keys()]).toEqual([...first.keys()]);
    expect([...first].filter(([path, bytes]) => !second.get(path)?.equals(bytes)).map(([path]) => path)).toEqual([]);
  });

  // A changed address replaces the resource in every user's state. Announce an added one with `npm test -- -u`.
  test("keeps its resources' addresses", () => {
    const configurations = [...filesIn(join(directory, "first", name))].filter(([path]) =>
      path.endsWith("cdk.tf.json"),
    );
    const addresses = configurations.flatMap(([path, bytes]) =>
      Object.entries<object>(JSON.parse(bytes.toString()).resource ?? {}).flatMap(([type, blocks]) =>
        Object.keys(blocks).map((block) => `${basename(dirname(path))} ${type}.${block}`),
      ),
    );
    expect(addresses.sort().join("\n")).toMatchSnapshot();
  });

  test("is valid for the real providers", async () => {
    const [terraform, env] = await Promise.all([tool("terraform"), terraformEnvironment()]);
    const stacks = join(directory, "first", name, "stacks");
    const validate = async (stack: string) => {
      const options = { cwd: join(stacks, stack), env };
      await run(terraform, ["init", "-backend=false", "-no-color"], options);
      return JSON.parse((await run(terraform, ["validate", "-json"], options)).stdout);
    };
    for (const result of await Promise.all(readdirSync(stacks).map(validate)))
      expect(result).toMatchObject({ valid: true, diagnostics: [] });
  });
});
