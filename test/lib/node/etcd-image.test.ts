import { execFileSync } from "node:child_process";
import { join } from "node:path";

const COMMON = join(__dirname, "../../../lib/node/scripts/common.sh");

test.each([
  ["3.5.21-0", "3.5.26-0"],
  ["3.5.27-0", "3.5.27-0"],
  ["3.6.4-0", "3.6.5-0"],
  ["3.6.10-0", "3.6.10-0"],
])("where kubeadm names etcd %s, a node runs %s", (named, used) => {
  const script = `. "$1"; setting() { :; }; kubeadm() { printf 'r/pause:3.6.1-0\\nr/etcd:${named}\\n'; }; etcd_image`;
  expect(execFileSync("bash", ["-c", script, "test", COMMON], { encoding: "utf8" })).toBe(`r/etcd:${used}\n`);
});
