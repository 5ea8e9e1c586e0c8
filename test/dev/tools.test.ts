import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { upstreamFile } from "../../dev/tools";
import { cached, entryPath } from "../../dev/tools/cache";
import { sha256Of } from "../../dev/tools/download";
import { installPackage } from "../../dev/tools/package";
import { suitableProgramOnPath } from "../../dev/tools/path";
import { fetchUpstream, whyMissing } from "../../dev/tools/upstream";

let directory: string;

beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), "tools-"));
  jest.replaceProperty(process, "env", { KUBE_CLUSTER_CACHE: directory });
  jest.spyOn(process.stderr, "write").mockReturnValue(true);
});

afterEach(() => {
  jest.restoreAllMocks();
  rmSync(directory, { recursive: true });
});

test("concurrent callers fill a cache entry once, also behind a dead process's lock", async () => {
  mkdirSync(entryPath("thing.lock"), { recursive: true });
  utimesSync(entryPath("thing.lock"), 0, 0);
  const fill = jest.fn(() => Promise.resolve());
  await Promise.all([1, 2, 3].map(() => cached("thing", fill)));
  expect(fill).toHaveBeenCalledTimes(1);
});

test("a package that no source can install leaves nothing behind and says what to do", async () => {
  const sources = ["first", "second"].map((name) => ({ name, install: () => Promise.reject(new Error("no luck")) }));
  await expect(installPackage({ id: "thing", sources, advice: "Get it." })).rejects.toThrow(
    "Cannot install thing. Get it.\n- first: no luck\n- second: no luck",
  );
  expect(readdirSync(entryPath(""))).toEqual([]);
});

test("a program on PATH is passed over when it is too old or too new", async () => {
  const folders = ["1.9.8", "2.0.0", "1.11.4"].map((version) => {
    mkdirSync(join(directory, version));
    writeFileSync(join(directory, version, "thing"), `#!/bin/sh\necho Thing v${version}\n`, { mode: 0o755 });
    return join(directory, version);
  });
  process.env.PATH = folders.join(delimiter);
  expect(await suitableProgramOnPath("thing", { args: [], atLeast: "1.11", below: "2" })).toContain("1.11.4");
});

test("an upstream file is downloaded only when no local file has its hash, and is checked", async () => {
  const hashOf = (text: string) => sha256Of(Buffer.from(text));
  mkdirSync(join(directory, "upstream", "v1"), { recursive: true });
  writeFileSync(join(directory, "upstream", "v1", "any-name"), "local");
  process.env.KUBE_CLUSTER_UPSTREAM = join(directory, "upstream");
  const server = createServer((_request, response) => response.end("remote"));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/file.yaml`;
  try {
    expect(readFileSync(await upstreamFile(url, hashOf("local")), "utf8")).toBe("local");
    expect(readFileSync(await upstreamFile(url, hashOf("remote")), "utf8")).toBe("remote");
    await expect(upstreamFile(url, hashOf("other"))).rejects.toThrow("not the pinned");
  } finally {
    server.close();
  }
});

test("a file of flannel comes from its Go module, and is checked", async () => {
  const go = `#!/bin/sh
case "$*" in
  version) echo "go version go1.99.0 linux/amd64" ;;
  "mod download -json github.com/flannel-io/flannel@v9.9.9") echo '${JSON.stringify({ Dir: directory })}' ;;
  *) exit 1 ;;
esac`;
  writeFileSync(join(directory, "go"), go, { mode: 0o755 });
  writeFileSync(join(directory, "a.yml"), "module");
  process.env.PATH = directory;
  const requests = jest.spyOn(globalThis, "fetch").mockRejectedValue(new Error("offline"));
  const url = "https://raw.githubusercontent.com/flannel-io/flannel/v9.9.9/a.yml";
  expect(readFileSync(await upstreamFile(url, sha256Of(Buffer.from("module"))), "utf8")).toBe("module");
  await expect(upstreamFile(url, sha256Of(Buffer.from("other")))).rejects.toThrow("not the pinned");
  await expect(upstreamFile(url.replace("v9.9.9", "v9.9.8"), "0".repeat(64))).rejects.toThrow("offline");
  expect(requests).toHaveBeenCalledTimes(1);
});

test("an upstream file that cannot be had gives a reason to skip, and one with another hash does not", async () => {
  const server = createServer(({ url }, response) => response.writeHead(url === "/gone" ? 404 : 200).end("text"));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const files = ["text", "changed", "gone"].map((name) => ({
    url: `${origin}/${name}`,
    sha256: sha256Of(Buffer.from(name)),
  }));

  await fetchUpstream(files).finally(() => server.close());

  const reasons = files.map((file) => whyMissing([file]));
  expect(reasons).toEqual([undefined, undefined, `cannot download ${origin}/gone: HTTP 404`]);
});
