// What a user would look at after a deploy.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Lab, Project } from "../lab";
import { until } from "../lab/until";
import { tool } from "../tools";

const startedAt = Date.now();

export function heading(text: string): void {
  console.log(`\n== ${text} (${Math.round((Date.now() - startedAt) / 1000)} s)`);
}

/** An example that is deployed in `folder`. */
export interface Deployed {
  readonly lab: Lab;
  readonly project: Project;
  readonly folder: string;
}

/** It tries again for a while, because metrics-server needs two readings before it has any. */
export async function showKubectl({ project, folder }: Deployed, command: string): Promise<void> {
  heading(`kubectl ${command}`);
  const args = [
    "--kubeconfig",
    join(folder, "kubeconfig"),
    "--cache-dir",
    join(folder, "kubectl"),
    ...command.split(" "),
  ];
  const attempt = async (): Promise<string | false> => {
    const { code, stdout } = await project.run(await tool("kubectl"), args, { check: false });
    return code === 0 && stdout;
  };
  console.log((await until(`kubectl ${command} to succeed`, 90_000, attempt, 2000)).trimEnd());
}

export async function pageAt(lab: Lab, url: string): Promise<string | false> {
  const reply = await lab.fetch(url, { timeoutMs: 5000 }).catch(() => undefined);
  return reply?.status === 200 && reply.body;
}

/** Returns the app's URL, which is the stack's output `url`. */
export async function showApp({ lab, folder }: Deployed): Promise<string> {
  const outputs = JSON.parse(await readFile(join(folder, "outputs.json"), "utf8")) as Record<string, { url: string }>;
  const url = Object.values(outputs)[0]?.url ?? "";
  heading(`curl ${url}`);
  console.log((await until("the app to answer through the load balancer", 60_000, () => pageAt(lab, url))).trimEnd());
  return url;
}
