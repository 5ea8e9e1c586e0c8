import type { Download } from "../model/addon";
import { HELM } from "./cilium-pins";
import { type Architecture, ARCHITECTURES } from "./pinned-releases";

export function helmUrl(architecture: Architecture): string {
  return `https://get.helm.sh/helm-v${HELM.version}-linux-${architecture}.tar.gz`;
}

/** Returns Helm's archive for each architecture. `locate` applies the user's mirror. */
export function helmArchives(locate: (download: Download) => Download): Record<string, Download> {
  return Object.fromEntries(ARCHITECTURES.map((each) => [each, locate({ url: helmUrl(each), sha256: HELM[each] })]));
}
