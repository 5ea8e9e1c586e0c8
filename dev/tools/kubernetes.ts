import { join } from "node:path";
import { installPackage, type Package } from "./package";
import { conda } from "./package-managers";

export const KUBERNETES_VERSION = "1.34.3";

export function kubernetesPackage(version: string): Package {
  return {
    id: `kubernetes-${version}`,
    sources: [conda(["server", "node", "client"].map((part) => `kubernetes-${part}=${version}`))],
    advice: "Put micromamba on PATH: Kubernetes' programs come from conda-forge.",
  };
}

/** A folder with all of one release's server, node and client programs. Tests use 1.34.3 and 1.33.4. */
export async function kubernetesBinaries(version: string): Promise<string> {
  return join(await installPackage(kubernetesPackage(version)), "bin");
}
