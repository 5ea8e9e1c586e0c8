import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  backUpState,
  refuseEmptied,
  restoreEmptiedState,
  saveIntervalMs,
  savesEachChange,
} from "../../../lib/tfstate/local-state";
import { statePath } from "../../../lib/tfstate/state-paths";

const KEYS = "null_resource.keys";

let where: { directory: string; env: NodeJS.ProcessEnv };
let state: string;

function stateWith(...addresses: string[]): string {
  const resources = addresses.map((address) => {
    const [type, name] = address.split(".");
    return { type, name, provider: 'provider["registry.terraform.io/hashicorp/null"]' };
  });
  return JSON.stringify({ serial: 1, lineage: "first", resources });
}

const selected = (): string | undefined => statePath(where.directory, where.env);

function useBackend(type: string): void {
  const record = JSON.stringify({ backend: { type, config: { path: state } } });
  writeFileSync(join(where.directory, ".terraform/terraform.tfstate"), record);
}

beforeEach(() => {
  where = { directory: mkdtempSync(join(tmpdir(), "local-state-")), env: {} };
  state = join(where.directory, "prod.tfstate");
  mkdirSync(join(where.directory, ".terraform"));
  useBackend("local");
});
afterEach(() => rmSync(where.directory, { recursive: true }));

describe("backing up", () => {
  test("waits for a write that is under way, and keeps the copy private", async () => {
    writeFileSync(state, "");
    const done = backUpState(selected());
    writeFileSync(state, stateWith(KEYS));

    await done;
    expect(readFileSync(`${state}.backup`, "utf8")).toBe(stateWith(KEYS));
    expect(statSync(`${state}.backup`).mode & 0o777).toBe(0o600);
  });

  test.each([
    ["a state without resources", () => writeFileSync(state, stateWith())],
    ["a remote backend", () => useBackend("s3")],
    ["the state of another workspace", () => (where.env.TF_WORKSPACE = "staging")],
  ])("declines %s, for which a first deploy has to wait", async (_, arrange) => {
    writeFileSync(state, stateWith(KEYS));
    expect(await savesEachChange(selected())).toBe(true);
    arrange();

    await backUpState(selected());

    expect([await savesEachChange(selected()), existsSync(`${state}.backup`)]).toEqual([false, false]);
  });
});

test("a first deploy by OpenTofu has to wait, also without encryption", async () => {
  writeFileSync(state, stateWith(KEYS).replace("terraform.io", "opentofu.org"));
  expect(await savesEachChange(selected())).toBe(false);
});

describe("restoring", () => {
  const emptyLongAgo = (): void => {
    writeFileSync(state, "");
    utimesSync(state, 0, 0);
  };
  beforeEach(() => writeFileSync(`${state}.backup`, stateWith(KEYS)));

  test("puts the backup in place of an emptied state", () => {
    emptyLongAgo();
    expect(restoreEmptiedState(state)).toContain("a copy of its backup");
    expect(readFileSync(state, "utf8")).toBe(stateWith(KEYS));
  });

  test("copies the backup byte for byte, also if it is UTF-16", () => {
    const bytes = Buffer.from(`\uFEFF${stateWith(KEYS)}`, "utf16le");
    writeFileSync(`${state}.backup`, bytes);
    emptyLongAgo();
    restoreEmptiedState(state);
    expect(readFileSync(state)).toEqual(bytes);
  });

  test("leaves a deleted state deleted, and a destroyed one as it is", () => {
    expect([restoreEmptiedState(state), existsSync(state)]).toEqual([undefined, false]);
    writeFileSync(state, stateWith());
    expect([restoreEmptiedState(state), readFileSync(state, "utf8")]).toEqual([undefined, stateWith()]);
  });

  test("takes no backup that is truncated", () => {
    emptyLongAgo();
    writeFileSync(`${state}.backup`, stateWith(KEYS).slice(0, -5));
    expect([restoreEmptiedState(state), readFileSync(state, "utf8")]).toEqual([undefined, ""]);
  });

  test("leaves a state to the Terraform that is writing it", async () => {
    writeFileSync(state, "");
    const write = "setTimeout(() => fs.writeFileSync(process.argv[1], 'newer'), 200)";
    const ended = once(spawn(process.execPath, ["-e", write, state]), "close");
    expect(restoreEmptiedState(state)).toBeUndefined();
    await ended;
    expect(readFileSync(state, "utf8")).toBe("newer");
  });
});

describe("a plan", () => {
  const refusal = (): void => refuseEmptied(state);

  test("is refused on an empty state beside a backup, even a damaged one", () => {
    writeFileSync(state, "");
    for (const backup of [stateWith(KEYS), stateWith(KEYS).slice(0, -5)]) {
      writeFileSync(`${state}.backup`, backup);
      expect(refusal).toThrow(`Copy ${state}.backup over it`);
    }
  });

  test.each([
    ["a first deploy", "", ""],
    ["a destroy", stateWith(), stateWith(KEYS)],
    ["two destroys and a kill", "", stateWith()],
    [
      "a move of another state to this place",
      stateWith("null_resource.other").replace("first", "other"),
      stateWith(KEYS),
    ],
  ])("goes on at or after %s", (_, text, backup) => {
    writeFileSync(state, text);
    writeFileSync(`${state}.backup`, backup);
    expect(refusal).not.toThrow();
  });
});

test.each([
  [undefined, 20_000],
  ["5", 20_000],
  ["soon", 20_000],
  ["90", 90_000],
])("with TF_STATE_PERSIST_INTERVAL=%s the wait for a remote backend is %d ms", (seconds, waitMs) => {
  expect(saveIntervalMs({ TF_STATE_PERSIST_INTERVAL: seconds })).toBe(waitMs);
});
