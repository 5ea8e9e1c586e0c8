// Usage: node dev/scripts/set-up.mjs [--lab] [--build]
// Runs before the npm scripts that must work on a fresh clone, so it may import only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const LAB_REFUSAL = `The local lab needs Linux and root: it boots OpenStack and the nodes in namespaces.
On Linux, run this again with sudo. Or deploy the same example to a real cloud, from any system:

  npm ci
  OS_CLOUD=mycloud npx cdktf deploy

docs/first-cluster.md tells what the cloud must provide.`;

function npm(...args) {
  // Windows starts npm only through a shell.
  const { status } = spawnSync("npm", args, { stdio: "inherit", shell: process.platform === "win32" });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.includes("--lab") && (process.platform !== "linux" || process.getuid() !== 0)) {
  console.error(LAB_REFUSAL);
  process.exit(1);
}

// npm writes this file last, so an interrupted install counts as missing. `npm ci` also builds.
if (!existsSync("node_modules/.package-lock.json")) npm("ci", "--include=dev");
else if (process.argv.includes("--build")) npm("run", "--silent", "build");
