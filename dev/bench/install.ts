import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PEERS } from "../../test/e2e/support/tarball-app";
import { gitUrl, installApp, pack } from "../../test/e2e/support/user-app";
import { costOf } from "./cpu";
import { atMost, type Figures, seconds } from "./figures";

/** `npm install` in the README's app, with the library from a git URL and from a tarball. npm's cache is filled. */
export async function measureInstall(): Promise<Figures> {
  const directory = mkdtempSync(join(tmpdir(), "bench-install-"));
  try {
    const [url, { tarball }] = [await gitUrl(directory), await pack(directory)];
    const install = (name: string, source: string) => (): Promise<void> =>
      installApp(join(directory, name), { dependencies: { ...PEERS, "cdktf-kube-cluster": source } });
    const [git, packed] = [await costOf(install("git", url)), await costOf(install("tarball", tarball))];
    return {
      rows: [
        ["", "time", "CPU"],
        ["git URL", seconds(git.ms), seconds(git.cpuMs)],
        ["tarball", seconds(packed.ms), seconds(packed.cpuMs)],
      ],
      targets: [atMost("seconds of CPU from the git URL", git.cpuMs / 1000, 40)],
    };
  } finally {
    rmSync(directory, { recursive: true });
  }
}
