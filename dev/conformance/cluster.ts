import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cdktf, prepareFolder } from "../demo/example";
import type { Lab, Project } from "../lab";

export interface Cluster {
  readonly project: Project;
  readonly kubeconfig: string;
}

/** Deploys examples/high-availability from `folder`. If the lab still has the cluster of an earlier run, that is used. */
export async function deployCluster(lab: Lab, folder: string): Promise<Cluster> {
  const props = await lab.add("kubernetes-1.36", "flannel", "conformance");
  const nameFile = join(folder, "project");
  // The project is gone if the lab has been stopped since.
  let project = existsSync(nameFile) && (await lab.project(await readFile(nameFile, "utf8")).catch(() => undefined));
  if (!project) await rm(folder, { recursive: true, force: true });
  project ||= await lab.newProject("conformance");
  await prepareFolder(folder, "high-availability", { ...props, timeouts: { create: "15m" } });
  await writeFile(nameFile, project.name);
  await cdktf(project, folder, "deploy");
  return { project, kubeconfig: join(folder, "kubeconfig") };
}
