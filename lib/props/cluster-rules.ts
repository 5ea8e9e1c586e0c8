import { nodeBinaries } from "../addons/binaries";
import type { NodeGroup } from "../model/node-group";
import { limitsAnonymousAccess } from "../node/authentication";
import { cidrOf, overlap } from "../util/cidr";
import { hasToken } from "../util/tokens";
import { minorOf } from "../util/version";
import { addonProblems } from "./addon-rules";
import type { ClusterSpec } from "./cluster-schema";
import { componentProblems } from "./component-rules";
import { windowOf } from "./controller-schema";
import { kubeconfigPathProblems } from "./kubeconfig-path";
import { auditPolicyFault } from "./manifest-syntax";
import { fileProblems, type SampleCloud, sizeProblems } from "./payload-rules";
import { problem, type PropProblem, type RuleProblem } from "./problems";
import { removedFlagProblems } from "./removed-flags";
import { resolveVersions } from "./resolve-versions";

export const MAX_NODES = 1100;
export const NEEDS_GATE = "needs the gate, which installs the controller; remove it, or set health.enabled to true";
/** Loopback and multicast. */
const UNUSABLE_RANGES = ["127.0.0.0/8", "224.0.0.0/4"];

function* apiServerProblems({ auditLog, extraArgs }: ClusterSpec["apiServer"]): Iterable<PropProblem> {
  const policy = auditLog ? auditLog.policy : undefined;
  const fault = policy === undefined || hasToken(policy) ? undefined : auditPolicyFault(policy);
  if (fault) yield problem("apiServer.auditLog.policy", fault);
  const clash = Object.keys(extraArgs).find((flag) => flag.startsWith("oidc-") || flag === "authentication-config");
  if (clash && limitsAnonymousAccess(extraArgs)) {
    const fix =
      "use apiServer.oidc, or remove anonymous-auth and limit anonymous access in your own authentication-config";
    yield problem(`apiServer.extraArgs["${clash}"]`, `cannot be combined with anonymous-auth: false; ${fix}`);
  }
}

export function overlapProblems(prop: string, range: string, otherProp: string, other: string): PropProblem[] {
  if (!overlap(cidrOf(range), cidrOf(other))) return [];
  return [problem(prop, `"${range}" overlaps ${otherProp} "${other}"; move one of them`)];
}

export function capacityProblems(spec: ClusterSpec, nodeCount: number, nodesProp: string): PropProblem[] {
  if (nodeCount > MAX_NODES) {
    return [problem(nodesProp, `${nodeCount} nodes are past the limit; use at most ${MAX_NODES}`)];
  }
  const { podCidr } = spec.network;
  const { prefix } = cidrOf(podCidr);
  const needed = 24 - Math.ceil(Math.log2(Math.max(nodeCount, 1)));
  if (prefix >= 8 && prefix <= needed) return [];
  const fault = prefix < 8 ? "is too large" : `is too small for ${nodeCount} nodes, which take a /24 each`;
  return [problem("network.podCidr", `"${podCidr}" ${fault}; use a /8 to a /${needed}`)];
}

/** The rules that apply to every cluster. If the add-on props are wrong, payloads are measured without a CNI. */
export function* clusterProblems(spec: ClusterSpec, groups: NodeGroup[], cloud?: SampleCloud): Iterable<RuleProblem> {
  const { podCidr, serviceCidr } = spec.network;
  yield* overlapProblems("network.serviceCidr", serviceCidr, "network.podCidr", podCidr);
  for (const [prop, range] of Object.entries({ podCidr, serviceCidr })) {
    const reserved = UNUSABLE_RANGES.find((each) => overlap(cidrOf(range), cidrOf(each)));
    if (reserved)
      yield problem(
        `network.${prop}`,
        `"${range}" overlaps ${reserved}, which carries no such traffic; use a private range`,
      );
  }
  yield* apiServerProblems(spec.apiServer);
  if (windowOf(spec) && !spec.health.enabled) yield problem("osUpdates.window", NEEDS_GATE);
  yield* removedFlagProblems(spec);
  yield* componentProblems(spec);
  yield* fileProblems(spec, "");
  yield* kubeconfigPathProblems(spec.kubeconfigPath);
  const addons = [...addonProblems(spec)];
  yield* addons;
  const { prefix } = cidrOf(serviceCidr);
  if (prefix < 12 || prefix > 28) {
    const size = prefix < 12 ? "large" : "small";
    yield problem("network.serviceCidr", `"${serviceCidr}" is too ${size}; use a /12 to a /28`);
  }
  const measurable = addons.length > 0 ? { ...spec, cni: { ...spec.cni, type: "none" as const } } : spec;
  if (Object.keys(nodeBinaries(resolveVersions(measurable).kubernetes, spec.mirrors.checksums)).length === 0) {
    const fix = `use "${minorOf(spec.version)}", or give those of kubeadm, kubelet and kubectl in mirrors.checksums`;
    yield problem("version", `"${spec.version}" has no pinned checksums; ${fix}`, ["mirrors"]);
  }
  yield* sizeProblems(measurable, groups, cloud);
}
