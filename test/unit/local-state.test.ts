import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  backUpState,
  rescueKeys,
  restoreEmptied,
  saveIntervalMs,
  type Workplace,
} from "../../lib/lifecycle/local-state";

const ADDRESSES = { keys: "null_resource.keys", opened: "terraform_data.opened" };
const KEYS = { clusterId: "0123456789ab" };

let where: Workplace;
let state: string;

function holding(...addresses: string[]): string {
  const resources = addresses.map((address) => {
    const [type, name] = address.split(".");
    return { type, name, instances: [{ attributes: { triggers: KEYS } }] };
  });
  return JSON.stringify({ resources });
}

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
    const done = backUpState(where, ADDRESSES.keys);
    writeFileSync(state, holding(ADDRESSES.keys));

    expect(await done).toBe(true);
    expect(readFileSync(`${state}.backup`, "utf8")).toBe(holding(ADDRESSES.keys));
    expect(statSync(`${state}.backup`).mode & 0o777).toBe(0o600);
  });

  test.each([
    ["a state that lacks the resource", () => writeFileSync(state, holding("null_resource.other"))],
    ["a remote backend", () => useBackend("s3")],
    ["another workspace", () => (where.env.TF_WORKSPACE = "staging")],
  ])("declines %s", async (_, arrange) => {
    writeFileSync(state, holding(ADDRESSES.keys));
    arrange();

    expect(await backUpState(where, ADDRESSES.keys)).toBe(false);
    expect(existsSync(`${state}.backup`)).toBe(false);
  });
});

describe("restoring", () => {
  const emptyLongAgo = (): void => {
    writeFileSync(state, "");
    utimesSync(state, 0, 0);
  };
  beforeEach(() => writeFileSync(`${state}.backup`, holding(ADDRESSES.keys)));

  test("puts the backup in place of an emptied state", () => {
    emptyLongAgo();
    expect(restoreEmptied(state)).toContain("a copy of its backup");
    expect(readFileSync(state, "utf8")).toBe(holding(ADDRESSES.keys));
  });

  test("leaves a deleted state deleted, and a destroyed one as it is", () => {
    expect([restoreEmptied(state), existsSync(state)]).toEqual([undefined, false]);
    writeFileSync(state, holding());
    expect([restoreEmptied(state), readFileSync(state, "utf8")]).toEqual([undefined, holding()]);
  });

  test("takes no backup that is cut short", () => {
    emptyLongAgo();
    writeFileSync(`${state}.backup`, holding(ADDRESSES.keys).slice(0, -5));
    expect([restoreEmptied(state), readFileSync(state, "utf8")]).toEqual([undefined, ""]);
  });

  test("leaves a state to the Terraform that is writing it", async () => {
    writeFileSync(state, "");
    const write = "setTimeout(() => fs.writeFileSync(process.argv[1], 'newer'), 200)";
    const ended = once(spawn(process.execPath, ["-e", write, state]), "close");
    expect(restoreEmptied(state)).toBeUndefined();
    await ended;
    expect(readFileSync(state, "utf8")).toBe("newer");
  });
});

describe("the backup's keys", () => {
  beforeEach(() => writeFileSync(`${state}.backup`, holding(ADDRESSES.keys)));

  test("are used when a kill has emptied the state", () => {
    writeFileSync(state, "");
    expect(rescueKeys(where, ADDRESSES)).toEqual(KEYS);
  });

  test("are not used after a destroy, nor when the state was deleted", () => {
    expect(rescueKeys(where, ADDRESSES)).toEqual({});
    writeFileSync(state, holding());
    expect(rescueKeys(where, ADDRESSES)).toEqual({});
  });

  test("are left to a person once the cluster has opened", () => {
    writeFileSync(state, "");
    writeFileSync(`${state}.backup`, holding(ADDRESSES.keys, ADDRESSES.opened));
    expect(() => rescueKeys(where, ADDRESSES)).toThrow(`Copy ${state}.backup over it`);
  });
});

test.each([
  [undefined, 20_000],
  ["5", 20_000],
  ["soon", 20_000],
  ["90", 90_000],
])("with TF_STATE_PERSIST_INTERVAL=%s the wait for a remote backend is %d ms", (seconds, waitMs) => {
  expect(saveIntervalMs({ ...where, env: { TF_STATE_PERSIST_INTERVAL: seconds } })).toBe(waitMs);
});
