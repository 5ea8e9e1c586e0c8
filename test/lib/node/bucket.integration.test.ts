import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { type RunResult, tryRun } from "../../../dev/tools";
import { backupSettings } from "../../../lib/node/backup";
import { listen, type Listener } from "../../support/loopback";

const SCRIPTS = join(__dirname, "../../../lib/node/scripts");
const SECRET = 'a "b" \\c $d;#e';
const CONTENTS = "what etcd held";

const objectOf = (day: number, owner = "prod-1"): string => `${owner}-2026010${day}T000000Z.db.gz.enc`;

describe.each(["s3", "swift"] as const)("a bucket in %s", (kind) => {
  const objects = new Map<string, Buffer>();
  const STRANGERS = [objectOf(1, "prod-1-eu"), objectOf(1, "prod-10"), "prod-1-notes.txt", `${objectOf(1)}.copy`];
  let folder: string;
  let store: Listener;
  let refusedMethod: string | undefined;

  function isSigned({ headers }: IncomingMessage, body: Buffer): boolean {
    if (kind === "swift") return headers["x-auth-token"] === "token";
    const isWhole = headers["x-amz-content-sha256"] === createHash("sha256").update(body).digest("hex");
    return isWhole && /^AWS4-HMAC-SHA256 Credential=id\/\d+\/north\/s3\//.test(headers.authorization ?? "");
  }

  function answer(request: IncomingMessage, body: Buffer): [number, (string | Buffer)?] {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://store");
    if (pathname === "/v3/auth/tokens") return [body.includes(JSON.stringify(SECRET)) ? 201 : 401];
    if (!isSigned(request, body) || request.method === refusedMethod) return [403];
    const name = pathname.slice("/backups/".length);
    if (request.method === "PUT") objects.set(name, body);
    if (request.method === "DELETE") objects.delete(name);
    if (name) return [200, objects.get(name)];
    const tag = kind === "s3" ? "Key" : "name";
    const names = [...objects.keys()].filter((each) => each.startsWith(searchParams.get("prefix") ?? ""));
    return [200, `<list>${names.map((each) => `<${tag}>${each}</${tag}>`).join("")}</list>`];
  }

  function shell(commands: string): Promise<RunResult> {
    const prelude = '. "$0/common.sh"; . "$0/bucket.sh"; fail() { echo "$1"; exit 1; }';
    const env = { CONFIGURATION_DIRECTORY: folder, INVOCATION_ID: undefined, no_proxy: "127.0.0.1" };
    return tryRun("bash", ["-c", `${prelude}; ${commands}`, SCRIPTS], { env, cwd: folder });
  }

  function upload(day: number): Promise<RunResult> {
    writeFileSync(join(folder, `2026010${day}T000000Z.db.gz`), CONTENTS);
    return shell(`upload ./2026010${day}T000000Z.db.gz 2026010${day}T000000Z`);
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "bucket-"));
    store = await listen(
      createServer((request, response) => {
        void buffer(request).then((body) => {
          const [status, reply] = answer(request, body);
          response.writeHead(status, { "X-Subject-Token": "token" }).end(reply);
        });
      }),
    );
    const origin = `http://127.0.0.1:${store.port}`;
    const logins = {
      s3: { accessKeyId: "id", secretAccessKey: SECRET, region: "north" },
      swift: { authUrl: `${origin}/`, credential: { id: "id", secret: SECRET } },
    };
    const bucket = { url: `${origin}/backups/`, passphrase: SECRET, keep: 2, [kind]: logins[kind] };
    writeFileSync(join(folder, "backup.json"), JSON.stringify(backupSettings({ every: 1, keep: 1, bucket }, "prod-1")));
  });

  beforeEach(() => {
    refusedMethod = undefined;
    objects.clear();
    for (const name of [objectOf(2), objectOf(1), ...STRANGERS]) objects.set(name, Buffer.from("old"));
  });

  afterAll(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });

  test("gets the snapshot encrypted, and loses only this cluster's oldest", async () => {
    expect(await upload(3)).toMatchObject({ exitCode: 0 });
    expect([...objects.keys()]).toEqual([objectOf(2), ...STRANGERS, objectOf(3)]);
    expect(objects.get(objectOf(3))?.includes(CONTENTS)).toBe(false);
    expect((await shell(`bucket /${objectOf(3)} | crypt -d`)).stdout).toBe(CONTENTS);
  });

  test("gets no second snapshot in a period in which an earlier leader uploaded one", async () => {
    expect(await upload(2)).toMatchObject({ exitCode: 0, stdout: "" });
    expect(String(objects.get(objectOf(2)))).toBe("old");
  });

  test.each(["GET", "PUT"])("loses nothing when it refuses %s", async (method) => {
    refusedMethod = method;
    const { exitCode, output } = await upload(3);
    expect({ exitCode, output }).toEqual({ exitCode: 1, output: expect.stringMatching(/cannot (list|upload)/) });
    expect(output).not.toContain(SECRET);
    expect([...objects.keys()]).toEqual([objectOf(2), objectOf(1), ...STRANGERS]);
  });
});
