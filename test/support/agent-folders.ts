import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type RunResult, tryRun } from "../../dev/tools";
import type { NodeConfig } from "../../lib/model/node";
import { agentFragmentBuilder } from "../../lib/node/agent";
import { allFiles, type InstalledFiles, installedFilesOf } from "../../lib/node/installed-files";
import { SECRETS } from "./cluster-model";

const SCRIPTS = join(__dirname, "../../lib/node/scripts");

export interface DecryptedConfig extends InstalledFiles {
  readonly install: boolean;
  readonly files: readonly { path: string; mode: string; data: string }[];
}

/** A node's folders under a temporary root, in which the real scripts can run. */
export class AgentFolders {
  readonly root: string;

  constructor(parent: string, config: NodeConfig, serial: number) {
    this.root = mkdtempSync(join(parent, "a node "));
    for (const { path, contents, mode } of [...allFiles(config), ...agentFragmentBuilder(SECRETS)(config.node).files])
      this.write(path, contents, mode);
    this.write("/etc/kube-cluster/node.json", JSON.stringify({ name: config.node }));
    this.write("/etc/kube-cluster/inventory.json", JSON.stringify(this.rooted(installedFilesOf(config, serial))));
    // Replace the commands that would change the host.
    this.write("/bin/systemctl", `#!/bin/sh\necho "$*" >>"${this.root}/systemctl.log"\n`, 0o755);
    this.write("/bin/getent", `#!/bin/sh\necho "core:x:500:500::${this.root}/home/core:/bin/sh"\n`, 0o755);
    this.write("/bin/chown", "#!/bin/sh\n", 0o755);
  }

  write(path: string, contents: string, mode = 0o644): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), contents, { mode });
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), "utf8");
  }

  receive(secretData: object): Promise<RunResult> {
    return this.run("receive.sh", JSON.stringify(secretData));
  }

  opened(): DecryptedConfig {
    return JSON.parse(this.read("/run/offered.json")) as DecryptedConfig;
  }

  /** Does what update.sh does with a decrypted config, but moves its paths below the root. */
  commit(): void {
    const opened = this.opened();
    const files = opened.files.map((file) => ({ ...file, path: join(this.root, file.path) }));
    this.write("/state/pending.json", JSON.stringify({ ...this.rooted(opened), files }));
  }

  run(script: string, input?: string): Promise<RunResult> {
    const env = {
      PATH: `${this.root}/bin:${process.env.PATH}`,
      CONFIGURATION_DIRECTORY: join(this.root, "etc/kube-cluster"),
      STATE_DIRECTORY: join(this.root, "state"),
      RUNTIME_DIRECTORY: join(this.root, "run"),
      INVOCATION_ID: undefined,
    };
    return tryRun("bash", [join(SCRIPTS, script)], { env, input });
  }

  private rooted(installed: InstalledFiles): InstalledFiles {
    return { ...installed, paths: installed.paths.map((path) => join(this.root, path)) };
  }
}
