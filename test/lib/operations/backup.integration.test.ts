import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { run, tool } from "../../../dev/tools";
import { backUp } from "../../../lib/operations/backup/backup";
import { saveSnapshot } from "../../../lib/operations/backup/snapshot-file";
import { decodeSnapshot } from "../../../lib/operations/backup/snapshot-stream";
import { type ApiServer, startApiServer } from "../../support/api-server";

let server: ApiServer;
beforeAll(async () => (server = await startApiServer()));
afterAll(() => server.stop());

const create = (path: string, body: object): Promise<unknown> => server.client.request("POST", path, { body });

describe("snapshots", () => {
  let stream: string;
  beforeAll(async () => {
    stream = await (await fetch(`${server.etcdUrl}/v3/maintenance/snapshot`, { method: "POST", body: "{}" })).text();
  });

  const save = (name: string, text: string): ReturnType<typeof saveSnapshot> =>
    saveSnapshot(join(server.directory, name), decodeSnapshot(Readable.from(text.match(/.{1,5000}/gs) ?? [])));

  test("what etcd streams becomes a private file that etcdutl restores", async () => {
    const path = join(server.directory, "good.db");
    const { bytes } = await save("good.db", stream);
    expect(statSync(path)).toMatchObject({ size: bytes, mode: 0o100600 });
    await run(await tool("etcdutl"), ["snapshot", "restore", path, "--data-dir", `${path}.data`]);
    expect(existsSync(`${path}.data/member/wal`)).toBe(true);
  });

  test.each([
    ["cut short", (text: string) => text.slice(0, text.length / 2), "checksum is wrong"],
    ["changed", (text: string) => text.replace(/(?<=.{200})AAAA/, "AAAB"), "checksum is wrong"],
    ["empty", () => "", "not an etcd snapshot"],
    ["an error", () => '{"error":{"message":"no space"}}\n', "no space"],
  ])("a stream that is %s leaves no file", async (_, spoil, message) => {
    await expect(save("bad.db", spoil(stream))).rejects.toThrow(message);
    expect(readdirSync(server.directory).filter((name) => name.startsWith("bad.db"))).toEqual([]);
  });

  test("a file that exists is not overwritten", async () => {
    await expect(save("kubeconfig", stream)).rejects.toThrow("exists; name a new file");
    expect(readFileSync(server.kubeconfigPath, "utf8")).toBe(server.kubeconfig);
  });

  test("a pod that only has etcd's labels is not used", async () => {
    const metadata = { name: "etcd-x", labels: { component: "etcd", tier: "control-plane" } };
    await create("/api/v1/namespaces/kube-system/pods", {
      metadata,
      spec: { containers: [{ name: "x", image: "x" }] },
    });
    await expect(backUp(server.client, join(server.directory, "x.db"), () => undefined)).rejects.toThrow(
      "has no etcd pod",
    );
  });
});
