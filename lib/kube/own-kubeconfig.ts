import { statSync } from "node:fs";
import { orUndefined } from "../util/or-undefined";
import { readTextFile } from "../util/text-file";
import { parseKubeconfig } from "./kubeconfig-document";

/** The name of the extension on the cluster entry of every kubeconfig that the library issues. */
export const OWN_EXTENSION = "kube-cluster";

function isOwnKubeconfig(text: string): boolean {
  const file = parseKubeconfig(text, "kubeconfig", "");
  const [entry, ...others] = file.sections("clusters");
  const extensions = entry?.section("cluster").sections("extensions") ?? [];
  const isAlone = others.length === 0 && file.sections("users").length === 1;
  return isAlone && extensions.some((extension) => extension.text("name") === OWN_EXTENSION);
}

/** Whether a file exists and holds more than a kubeconfig of the library, which a state could give again. */
export function holdsOtherData(path: string): boolean {
  const stats = orUndefined(() => statSync(path));
  return (
    stats !== undefined && stats.isFile() && stats.size > 0 && !orUndefined(() => isOwnKubeconfig(readTextFile(path)))
  );
}
