import type { Download } from "../model/addon";
import type { SharedSettings } from "../model/settings";
import { hostOf } from "../util/endpoint";

export function mirrored(download: Download, mirror: string | undefined, checksums: Record<string, string>): Download {
  const hostAndPath = download.url.replace(/^https?:\/\//, "");
  const onMirror = mirror !== undefined && !download.url.startsWith(mirror.replace(/\/*$/, "/"));
  return {
    url: onMirror ? `${mirror.replace(/\/+$/, "")}/${hostAndPath}` : download.url,
    sha256: checksums[hostAndPath] ?? download.sha256,
  };
}

/** Returns the variables that send outside traffic through the proxy. Traffic within the cluster bypasses it. */
export function proxyEnvironment(shared: SharedSettings): Record<string, string> | undefined {
  if (!shared.proxy) return undefined;
  const direct = new Set([
    "localhost",
    "127.0.0.1",
    "169.254.169.254",
    ".svc",
    ".cluster.local",
    hostOf(shared.internalEndpoint),
    shared.podCidr,
    shared.serviceCidr,
    ...shared.nodeRanges,
    ...shared.proxy.noProxy,
  ]);
  return { HTTP_PROXY: shared.proxy.url, HTTPS_PROXY: shared.proxy.url, NO_PROXY: [...direct].join(",") };
}
