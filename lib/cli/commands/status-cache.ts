// When a cluster is down, `status` falls back on its kubeconfig and on facts cached from earlier runs.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { parseKubeconfig, type Section } from "../../kube/kubeconfig-document";
import { OWN_EXTENSION } from "../../kube/own-kubeconfig";
import type { ClusterStatus, KnownFacts } from "../../operations/status/status";
import { orUndefined } from "../../util/or-undefined";
import { readTextFile } from "../../util/text-file";

function extensionFor(host: string, path: string | undefined): Section | undefined {
  const paths = path ? [path] : (process.env.KUBECONFIG || join(homedir(), ".kube", "config")).split(delimiter);
  return paths
    .filter((file) => existsSync(file))
    .flatMap((file) => parseKubeconfig(readTextFile(file), "kubeconfig", "").sections("clusters"))
    .map((entry) => entry.section("cluster"))
    .filter((cluster) => cluster.text("server")?.replace(/\/+$/, "") === host)
    .flatMap((cluster) => cluster.sections("extensions"))
    .find((entry) => entry.text("name") === OWN_EXTENSION)
    ?.section("extension");
}

function cachePath(host: string): string {
  const name = createHash("sha256").update(host).digest("hex").slice(0, 32);
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "kube-cluster", `${name}.json`);
}

export function knownFacts(host: string, kubeconfigPath: string | undefined): KnownFacts | undefined {
  const extension = extensionFor(host, kubeconfigPath);
  if (!extension) return undefined;
  const cached = orUndefined(() => JSON.parse(readTextFile(cachePath(host))) as KnownFacts | null);
  const fromKubeconfig = {
    highAvailability: extension.flag("highAvailability"),
    createdAt: extension.text("createdAt"),
  };
  // A replaced cluster keeps its address, so the creation time shows whether the cache is for this cluster.
  const isSameCluster = cached && Date.parse(cached.createdAt ?? "") === Date.parse(fromKubeconfig.createdAt ?? "");
  if (!isSameCluster) return fromKubeconfig;
  // The kubeconfig stays as it is when a single control plane grows.
  return { ...cached, ...fromKubeconfig, highAvailability: fromKubeconfig.highAvailability || cached.highAvailability };
}

/** Does nothing if the cluster has no record, or if the cache cannot be written. */
export function cacheStatus(host: string, status: ClusterStatus): void {
  if (status.etag === "") return;
  const { createdAt, displayName, haEnabledAt } = status;
  const facts: KnownFacts = { highAvailability: status.haPhase !== "", createdAt, displayName, haEnabledAt };
  orUndefined(() => {
    mkdirSync(dirname(cachePath(host)), { recursive: true });
    writeFileSync(cachePath(host), JSON.stringify(facts));
  });
}
