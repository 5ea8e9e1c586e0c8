import { run } from "../../tools";
import { ADDRESSES } from "../constants";
import { source } from "../paths";
import { cached, type Log } from "./cache";

export function cloudRoot(log: Log): Promise<string> {
  const sources = ["build/debian.sh", "cloud/packages.txt", "cloud/configure.sh"];
  return cached({ name: "cloud-root", sources }, log, async (root) => {
    await run("bash", [source("build/debian.sh"), root, source("cloud/packages.txt")]);
    await run("bash", [source("cloud/configure.sh"), root]);
  });
}

/** The state of a freshly installed cloud, of which each start takes a copy. */
export function cloudSeed(root: string, log: Log): Promise<string> {
  const sources = ["cloud/guest/init.sh", "cloud/guest/seed.py", "cloud/guest/etc"];
  return cached({ name: "cloud-seed", sources, inputs: [root] }, log, async (state) => {
    const withNetwork = `ip link set lo up && ip addr add ${ADDRESSES.api} dev lo && exec bash "$@"`;
    const cloud = [source("cloud/enter.sh"), root, state, "seed"];
    await run("setpriv", ["--pdeathsig", "KILL", "unshare", "--net", "sh", "-c", withNetwork, "sh", ...cloud]);
  });
}

/** Debian with the packages that a file of the lab's source lists. */
export function debianRoot(name: string, packages: string, log: Log, env?: NodeJS.ProcessEnv): Promise<string> {
  return cached({ name, sources: ["build/debian.sh", packages] }, log, (root) =>
    run("bash", [source("build/debian.sh"), root, source(packages)], { env }),
  );
}

/** Debian with the programs of a node, and those that go into container images. */
export const nodeRoot = (log: Log): Promise<string> => debianRoot("node-root", "node/packages.txt", log);

export function nodeImage(root: string, log: Log): Promise<string> {
  const sources = ["node/configure.sh", "node/containerd-wrapper.sh", "node/files"];
  return cached({ name: "node-image", sources, inputs: [root] }, log, (image) =>
    run("bash", [source("node/configure.sh"), root, image]),
  );
}
