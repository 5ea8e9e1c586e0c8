import { newestPatch } from "../addons/binaries";
import { resolveCniVersion } from "../addons/cni";
import { minorOf } from "../util/version";
import type { ClusterSpec } from "./cluster-schema";

/** Resolves `"1.36"` and `"latest"` with this release's pins. The Terraform state keeps the first result. */
export function resolveVersions({ version, cni }: ClusterSpec): { kubernetes: string; cni: string } {
  const minor = minorOf(version);
  return {
    kubernetes: version === minor ? (newestPatch(minor) ?? version) : version,
    cni: resolveCniVersion(cni, minor),
  };
}
