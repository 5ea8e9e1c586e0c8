import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ETCD_BEFORE } from "../../../lib/operations/rollout/raise-etcd";

const SCRIPTS = join(__dirname, "../../../lib/node/scripts");

let folder: string;

beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "etcd-image-"))));
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs a script on a node whose kubeadm names this etcd. The stand-ins are functions, so they win over any program. */
function onNode(named: string, settings: object, script: string): string {
  writeFileSync(join(folder, "node.json"), JSON.stringify(settings));
  const standIns = `
    kubeadm() { if [[ $3 == pull ]]; then cp "$5" "$STATE_DIRECTORY/pulled"; else printf 'r/pause:3.6.1-0\\nr/etcd:${named}\\n'; fi; }
    ctr() { echo r/pause:3.6.1-0; }
    export -f kubeadm ctr`;
  const env = { PATH: process.env.PATH, CONFIGURATION_DIRECTORY: folder, STATE_DIRECTORY: join(folder, "state") };
  return execFileSync("bash", ["--norc", "-c", `${standIns}\n${script}`, "test", SCRIPTS, folder], {
    encoding: "utf8",
    env,
  });
}

function tagOf(named: string, running?: string, raise?: boolean): string {
  const pod = { spec: { containers: [{ image: `r/etcd:${running}` }] } };
  if (running) writeFileSync(join(folder, "pod.json"), JSON.stringify(pod));
  const image = onNode(named, { etcd: { raise } }, '. "$1/common.sh"; ETCD_MANIFEST=$2/pod.json; etcd_image');
  return image.trim().replace("r/etcd:", "");
}

test.each([
  ["3.5.9-0", "3.5.32-0"],
  ["3.5.24-0", "3.5.32-0"],
  ["3.5.33-0", "3.5.33-0"],
  ["3.6.4-0", "3.6.11-0"],
  ["3.6.8-0", "3.6.11-0"],
  ["3.6.12-0", "3.6.12-0"],
  ["3.7.0-0", "3.7.0-0"],
])("where kubeadm names etcd %s, a new member runs %s", (named, used) => {
  expect(tagOf(named)).toBe(used);
});

test.each([
  ["3.5.24-0", "3.5.26-0", "3.5.26-0"],
  ["3.6.8-0", "3.6.8-0", "3.6.8-0"],
  ["3.6.8-0", "3.6.11-0", "3.6.11-0"],
  ["3.6.8-0", "3.6.6-0", "3.6.11-0"],
  ["3.6.5-0", "3.5.32-0", "3.6.11-0"],
  ["3.7.0-0", "3.6.11-0", "3.7.0-0"],
])("where kubeadm names etcd %s, an update takes a member from %s to %s", (named, running, used) => {
  expect(tagOf(named, running)).toBe(used);
});

test.each(Object.values(ETCD_BEFORE))("a member that the deploy raises reaches %s", (floor) => {
  const old = floor.replace(/\d+$/, "8-0");
  expect(tagOf(old, old, true)).toBe(`${floor}-0`);
});

test("there is no image if kubeadm fails", () => {
  expect(onNode("", {}, '. "$1/common.sh"; kubeadm() { return 1; }; etcd_image || echo failed')).toBe("failed\n");
});

test("an update without a new kubeadm pulls etcd's image only if it raises etcd", () => {
  const programs = ["kubelet", "cniPlugins", "kubeadm", "kubectl"];
  mkdirSync(join(folder, "state"));
  for (const name of ["joined", ...programs.map((each) => `installed-${each}`)])
    writeFileSync(join(folder, "state", name), "hash");
  const installed = Object.fromEntries(programs.map((name) => [name, { sha256: "hash" }]));
  const prepare = (raise?: boolean): string =>
    onNode("3.6.8-0", { binaries: { amd64: installed, arm64: installed }, etcd: { raise } }, 'bash "$1/prepare.sh"');

  expect(prepare()).toBe("");
  expect(prepare(true)).toBe("pulling images\n");
  expect(JSON.parse(readFileSync(join(folder, "state/pulled"), "utf8"))).toMatchObject({
    etcd: { local: { imageTag: "3.6.11-0" } },
  });
});
