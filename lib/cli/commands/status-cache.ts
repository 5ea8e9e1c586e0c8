// What `status` can say about a cluster that is down: what its kubeconfig tells, and what was seen of it before.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { parseKubeconfig, type Section } from "../../kube/kubeconfig-document";
import type { ClusterStatus, KnownFacts } from "../../operations/status/status";
import { decodeText } from "../../util/text";

const EXTENSION = "kube-cluster";

function extensionFor(host: string, path: string | undefined): Section | undefined {
  const paths = path ? [path] : (process.env.KUBECONFIG || join(homedir(), ".kube", "config")).split(delimiter);
  return paths
    .filter((file) => existsSync(file))
    .flatMap((file) => parseKubeconfig(decodeText(readFileSync(file)), "kubeconfig", "").sections("clusters"))
    .map((entry) => entry.section("cluster"))
    .filter((cluster) => cluster.text("server")?.replace(/\/+$/, "") === host)
    .flatMap((cluster) => cluster.sections("extensions"))
    .find((entry) => entry.text("name") === EXTENSION)
    ?.section("extension");
}

function cachePath(host: string): string {
  const name = createHash("sha256").update(host).digest("hex").slice(0, 32);
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "kube-cluster", `${name}.json`);
}

function remembered(host: string): KnownFacts | undefined {
  try {
    return (JSON.parse(readFileSync(cachePath(host), "utf8")) as KnownFacts | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function knownFacts(host: string, kubeconfigPath: string | undefined): KnownFacts | undefined {
  const extension = extensionFor(host, kubeconfigPath);
  if (!extension) return undefined;
  const seen = remembered(host);
  const told = { highAvailability: extension.flag("highAvailability"), createdAt: extension.text("createdAt") };
  // A replaced cluster keeps its address.
  const isSameCluster = seen && Date.parse(seen.createdAt ?? "") === Date.parse(told.createdAt ?? "");
  return isSameCluster ? { ...seen, ...told } : told;
}

/** Does nothing without a record to go by, or without a folder to write to. */
export function remember(host: string, status: ClusterStatus): void {
  if (status.etag === "") return;
  const { createdAt, displayName, haEnabledAt } = status;
  const facts: KnownFacts = { highAvailability: status.haPhase !== "", createdAt, displayName, haEnabledAt };
  try {
    const path = cachePath(host);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(facts));
  } catch {
    return;
  }
}
