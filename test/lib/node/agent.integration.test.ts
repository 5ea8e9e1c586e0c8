import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { NodeConfig } from "../../../lib/model/node";
import { encryptAndSign } from "../../../lib/node/config-update";
import { script } from "../../../lib/node/scripts";
import { createSecrets } from "../../../lib/pki/secrets";
import { AgentFolders } from "../../support/agent-folders";
import { SECRETS } from "../../support/cluster-model";
import { freePorts } from "../../support/loopback";

const parent = mkdtempSync(join(tmpdir(), "node-agent-"));
afterAll(() => rmSync(parent, { recursive: true }));

const file = (path: string, contents = "text", mode = 0o644): NodeConfig["files"][number] => ({ path, contents, mode });
const nodeConfig = (fields: Partial<NodeConfig> = {}): NodeConfig => ({
  node: "w1",
  revision: "r",
  sshKeys: [],
  files: [],
  units: [],
  ...fields,
});
const encrypted = (serial: number, config = nodeConfig(), secrets = SECRETS): { set: string; signature: string } =>
  encryptAndSign({ set: config, serial, install: true }, secrets);

function edited(data: { set: string }, edit: (text: string) => string): object {
  return {
    ...data,
    set: Buffer.from(edit(Buffer.from(data.set, "base64").toString("latin1")), "latin1").toString("base64"),
  };
}

describe("receiving", () => {
  const otherSecrets = createSecrets();

  test("decrypts a config whose contents are hidden in transit", async () => {
    const node = new AgentFolders(parent, nodeConfig(), 100);
    const data = encrypted(101, nodeConfig({ files: [file("/etc/token", "hunter2", 0o600)] }));
    expect(await node.receive(data)).toMatchObject({ exitCode: 0, output: "" });
    expect(node.opened().files).toEqual([{ path: "/etc/token", mode: "600", data: btoa("hunter2") }]);
    expect(atob(data.set)).toMatch(/^101 w1\nSalted__/);
    expect(statSync(join(node.root, "run/offered.json")).mode & 0o077).toBe(0);
  });

  test.each<[string, object, string]>([
    ["an earlier config", encrypted(99), "99 it is older than 100"],
    [
      "an earlier config with a raised serial",
      edited(encrypted(99), (text) => text.replace("99", "999")),
      "999 its signature",
    ],
    ["a changed byte", edited(encrypted(101), (text) => text.replace("Salted__", "Salted_x")), "101 its signature"],
    ["a truncated config", edited(encrypted(101), (text) => text.slice(0, -1)), "101 its signature"],
    ["another node's config", encrypted(101, nodeConfig({ node: "w2" })), "101 it is meant for another node"],
    ["another cluster's config", encrypted(101, nodeConfig(), otherSecrets), "101 its signature"],
    [
      "a config encrypted with another key",
      encrypted(101, nodeConfig(), { ...SECRETS, fileSetSecret: "other" }),
      "101 it is encrypted to",
    ],
    ["a config without a signature", { set: encrypted(101).set }, "101 its signature"],
    ["a serial that is not a number", { set: btoa("a[1] w1\n"), signature: "" }, "0 its signature"],
    ["an empty Secret", {}, "0 its signature"],
  ])("refuses %s", async (_name, data, reason) => {
    const node = new AgentFolders(parent, nodeConfig(), 100);
    expect(await node.receive(data)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(`^${reason}`) as unknown,
    });
    expect(existsSync(join(node.root, "run/offered.json"))).toBe(false);
  });

  test("accepts a config once, and none older than the config that it is still installing", async () => {
    const node = new AgentFolders(parent, nodeConfig(), 100);
    expect(await node.receive(encrypted(100))).toMatchObject({ exitCode: 1, output: "" });
    expect((await node.receive(encrypted(200))).exitCode).toBe(0);
    expect(await node.receive(encrypted(200))).toMatchObject({ exitCode: 1, output: "" });
    node.commit();
    expect((await node.receive(encrypted(150))).stdout).toBe("150 it is older than 200\n");
  });
});

describe("installing", () => {
  async function updated(before: NodeConfig, after: NodeConfig): Promise<AgentFolders> {
    const node = new AgentFolders(parent, before, 100);
    await node.receive(encrypted(101, after));
    node.commit();
    return node;
  }

  test("writes, changes and removes files and SSH keys, and leaves the rest alone", async () => {
    const odd = "/etc/new dir/a:b $(c) *";
    const node = await updated(
      nodeConfig({ files: [file("/etc/same"), file("/etc/changed"), file("/etc/gone")], sshKeys: ["old"] }),
      nodeConfig({
        files: [file("/etc/same"), file("/etc/changed", "", 0o600), file(odd, "ü\n\n", 0o755)],
        sshKeys: ["new"],
      }),
    );
    node.write("/etc/theirs", "text");
    node.write("/home/core/.ssh/authorized_keys.d/ignition", "old\n");
    node.write("/home/core/.ssh/authorized_keys", "old\nfrom the cloud\n");
    const stat = (path: string): ReturnType<typeof statSync> =>
      statSync(join(node.root, path), { throwIfNoEntry: false });
    const untouched = stat("/etc/same")?.ino;

    expect(await node.run("install.sh")).toMatchObject({ exitCode: 0, output: "" });
    expect([node.read("/etc/changed"), node.read(odd), node.read("/etc/theirs")]).toEqual(["", "ü\n\n", "text"]);
    expect([stat("/etc/changed")?.mode, stat(odd)?.mode]).toEqual([0o100600, 0o100755]);
    expect([stat("/etc/same")?.ino, stat("/etc/gone"), stat("/state/pending.json")]).toEqual([
      untouched,
      undefined,
      undefined,
    ]);
    expect(node.read("/home/core/.ssh/authorized_keys.d/ignition")).toBe("new\n");
    expect(node.read("/home/core/.ssh/authorized_keys")).toBe("from the cloud\n");
    expect((await node.receive(encrypted(100))).stdout).toBe("100 it is older than 101\n");
  });

  test("restarts only the user's units that changed", async () => {
    const unit = (name: string, contents = "1"): NodeConfig["units"][number] => ({ name, contents, enabled: true });
    const dropin = { name: "sshd.service", dropins: [{ name: "a.conf", contents: "1" }] };
    const node = await updated(
      nodeConfig({
        units: [
          unit("same.service"),
          unit("changed.service"),
          unit("gone.timer"),
          unit("kubelet.service"),
          dropin,
          { name: "freed.service", mask: true },
        ],
      }),
      nodeConfig({
        units: [
          unit("same.service"),
          unit("changed.service", "2"),
          unit("kubelet.service", "2"),
          { name: "unwanted.service", mask: true },
        ],
      }),
    );
    expect((await node.run("install.sh")).exitCode).toBe(0);
    expect(node.read("/systemctl.log").trim().split("\n")).toEqual([
      "disable --now gone.timer",
      "unmask freed.service",
      "daemon-reload",
      "mask --force --now unwanted.service",
      "enable changed.service",
      "enable kubelet.service",
      "restart --no-block changed.service",
      "try-restart --no-block sshd.service",
    ]);
    expect(existsSync(join(node.root, "etc/systemd/system/sshd.service.d/a.conf"))).toBe(false);
  });

  test("names a file that it cannot write, and the next install cleans up the half-installed config", async () => {
    const node = await updated(nodeConfig(), nodeConfig({ files: [file("/etc/first"), file("/etc/folder")] }));
    mkdirSync(join(node.root, "etc/folder/theirs"), { recursive: true });
    expect(await node.run("install.sh")).toMatchObject({
      exitCode: 1,
      stdout: `cannot write ${node.root}/etc/folder\n`,
    });
    expect(node.read("/etc/first")).toBe("text");

    await node.receive(encrypted(102, nodeConfig({ files: [file("/etc/second")] })));
    node.commit();
    expect((await node.run("install.sh")).exitCode).toBe(0);
    const present = ["first", "second", "folder/theirs"].filter((name) => existsSync(join(node.root, "etc", name)));
    expect(present).toEqual(["second", "folder/theirs"]);
  });
});

describe("an update that fails", () => {
  /** Runs update.sh on a node that is up at 1.34.3, and whose boot unit keeps failing from then on. */
  async function update(settings: object, prepare = script("prepare.sh")): Promise<AgentFolders> {
    const node = new AgentFolders(parent, nodeConfig({ files: [file("/etc/setting", "good", 0o640)] }), 100);
    node.write("/etc/kube-cluster/node.json", JSON.stringify({ name: "w1", version: "1.34.3", apis: ["api"] }));
    node.write("/run/up", "");
    node.write("/run/boot.said", "the kubelet does not start\n");
    node.write("/bin/systemctl", '#!/bin/sh\n[ "$1" != show ] || echo 9\n');
    node.write("/bin/sleep", "#!/bin/sh\nexec /bin/sleep 0.05\n", 0o755);
    const curl = `case "$*" in *PATCH*) echo "$*" >>"${node.root}/reports" ;; *) exec /usr/bin/curl --noproxy '*' "$@" ;; esac`;
    node.write("/bin/curl", `#!/bin/sh\n${curl}\n`, 0o755);
    const files = [script("common.sh"), prepare, file("/etc/kube-cluster/node.json", JSON.stringify(settings))];
    await node.receive(encrypted(101, nodeConfig({ files })));
    await node.run("update.sh");
    return node;
  }
  const nothingToDownload = { ...script("prepare.sh"), contents: "" };

  test("goes back to the previous files, under the new serial", async () => {
    const node = await update({ version: "1.34.3" }, nothingToDownload);
    expect(node.read("/reports")).toContain(
      "failed 101 it went back to its previous files after: the kubelet does not start",
    );
    const files = [{ path: join(node.root, "etc/setting"), mode: "640", data: btoa("good") }];
    expect(JSON.parse(node.read("/state/pending.json"))).toMatchObject({ serial: 101, files });
  });

  test("never goes back to an earlier version", async () => {
    const node = await update({ version: "1.35.0" }, nothingToDownload);
    expect(node.read("/reports")).toContain("failed 101 the kubelet does not start");
    expect(node.read("/state/pending.json")).toBe(node.read("/run/offered.json"));
  });

  test("changes nothing when a download fails, and does not report the mirror's password", async () => {
    const [port] = await freePorts(1);
    const programs = { kubelet: { url: `http://user:hunter2@127.0.0.1:${port}/kubelet`, sha256: "0".repeat(64) } };
    const node = await update({ role: "worker", binaries: { amd64: programs, arm64: programs } });
    expect(node.read("/reports")).toMatch(/failed 101 nothing was changed: .*cannot download http:..127.0.0.1/);
    expect(node.read("/reports")).not.toContain("hunter2");
    expect(["state/pending.json", "run/up"].map((path) => existsSync(join(node.root, path)))).toEqual([false, true]);
  });
});
