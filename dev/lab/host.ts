import { existsSync } from "node:fs";
import { run, tryRun } from "../tools";
import { programsOnPath } from "../tools/path";

const PACKAGE_OF_PROGRAM: Readonly<Record<string, string>> = {
  mmdebstrap: "mmdebstrap",
  ip: "iproute2",
  nft: "nftables",
  "mkfs.ext4": "e2fsprogs",
  losetup: "mount",
  script: "bsdutils",
  setpriv: "util-linux",
};
const TRIXIE_KEYS = ["gpg", "pgp"].map((type) => `/usr/share/keyrings/debian-archive-trixie-automatic.${type}`);
const KERNEL_MODULES = ["br_netfilter", "nf_conntrack", "overlay", "loop", "veth", "vxlan"];

/** A sentence for the user, or undefined if this machine will do. */
export function whyLabCannotRun(): string | undefined {
  const need = "The lab boots servers in namespaces, so it needs";
  if (process.platform !== "linux") return `${need} Linux; this is ${process.platform}.`;
  if (process.arch !== "x64") return `${need} an x86-64 machine; this is ${process.arch}.`;
  if (process.getuid?.() !== 0) return `${need} root. Run the command again with sudo.`;
  return undefined;
}

/** Installs the missing packages, none of which starts a service, and loads the missing kernel modules. */
export async function prepareHost(log: (line: string) => void): Promise<void> {
  await installMissing(PACKAGE_OF_PROGRAM, log);
  if (!TRIXIE_KEYS.some((key) => existsSync(key))) await install(["debian-archive-keyring"], log);

  const unloaded = KERNEL_MODULES.filter((name) => !existsSync(`/sys/module/${name}`));
  // Modules that are built into the kernel need not show in /sys, so a failure here proves nothing.
  if (unloaded.length > 0 && existsSync("/proc/modules")) await tryRun("modprobe", ["-a", ...unloaded]);
  if (!existsSync("/proc/sys/net/bridge")) throw new Error("The lab needs a kernel with br_netfilter.");
}

/** `packages` gives the Debian package of each program. */
export async function installMissing(
  packages: Readonly<Record<string, string>>,
  log: (line: string) => void,
): Promise<void> {
  const missing = Object.entries(packages).filter(([program]) => programsOnPath(program).length === 0);
  if (missing.length > 0)
    await install(
      missing.map(([, name]) => name),
      log,
    );
}

async function install(packages: readonly string[], log: (line: string) => void): Promise<void> {
  if (programsOnPath("apt-get").length === 0) {
    throw new Error(`The lab needs these packages, by their Debian names: ${packages.join(", ")}.`);
  }
  log(`Installing ${packages.join(", ")}`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  // An unrelated source that is out of reach fails the update; the install tells whether that matters.
  await tryRun("apt-get", ["update"], { env });
  const options = ["--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300"];
  await run("apt-get", ["install", ...options, ...packages], { env });
}
