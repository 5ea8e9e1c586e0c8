import { minorNumber } from "../util/version";
import type { ClusterSpec } from "./cluster-schema";
import { problem, type RuleProblem } from "./problems";

/** cAdvisor's flags, as the changelog of Kubernetes 1.37 lists them. */
const REMOVED_IN_1_37 = `
  application-metrics-count-limit boot-id-file container-hints containerd containerd-namespace enable-load-reader
  event-storage-age-limit event-storage-event-limit global-housekeeping-interval log-cadvisor-usage machine-id-file
  storage-driver-buffer-duration storage-driver-db storage-driver-host storage-driver-password storage-driver-secure
  storage-driver-table storage-driver-user`
  .trim()
  .split(/\s+/);

/** These flags are refused at synth, because a node that fails on a new version is not rolled back. */
export function* removedFlagProblems({ version, kubelet }: ClusterSpec): Iterable<RuleProblem> {
  if (minorNumber(version) < 37) return;
  for (const flag of REMOVED_IN_1_37.filter((name) => name in kubelet.extraArgs)) {
    const message = `was removed in Kubernetes 1.37, so a kubelet of version "${version}" would not start; remove it`;
    yield problem(`kubelet.extraArgs["${flag}"]`, message, ["version"]);
  }
}
