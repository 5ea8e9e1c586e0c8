import { resolveCniVersion } from "../addons";
import { newestPatch } from "../addons/binaries";
import { minorOf } from "../util/version";
import type { ClusterSpec } from "./cluster-schema";

/** What `"1.36"` and `"latest"` mean to this release of the library. State keeps the first answer. */
export function resolveVersions({ version, cni }: ClusterSpec): { kubernetes: string; cni: string } {
  const minor = minorOf(version);
  return {
    kubernetes: version === minor ? (newestPatch(minor) ?? version) : version,
    cni: resolveCniVersion(cni, minor),
  };
}
