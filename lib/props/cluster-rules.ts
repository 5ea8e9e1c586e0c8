import { nodeBinaries } from "../addons/binaries";
import type { NodeGroup } from "../model/node-group";
import { cidrOf, overlap } from "../util/cidr";
import { minorOf } from "../util/version";
import { type AddonChoices, addonProblems, addonWarnings } from "./addon-rules";
import type { ClusterSpec } from "./cluster-schema";
import { fileProblems, type SampleCloud, sizeProblems } from "./payload-rules";
import type { PropProblem, RuleProblem } from "./problems";
import { resolveVersions } from "./resolve-versions";

export const MAX_NODES = 1100;

function addonChoices(spec: ClusterSpec, cloudController: boolean): AddonChoices {
  return { ...spec, minor: minorOf(spec.version), cloudController };
}

export function overlapProblems(ranges: Readonly<Record<string, string>>): PropProblem[] {
  return Object.entries(ranges).flatMap(([prop, range], index, all) =>
    all
      .slice(0, index)
      .filter(([, other]) => overlap(cidrOf(range), cidrOf(other)))
      .map(([otherProp, other]) => ({
        prop,
        message: `"${range}" overlaps ${otherProp} "${other}"; move one of them`,
      })),
  );
}

/** Checks that the node count is within the library's limit and fits the pod range. */
export function capacityProblems(
  { network: { podCidr } }: ClusterSpec,
  nodeCount: number,
  nodesProp: string,
): PropProblem[] {
  if (nodeCount > MAX_NODES) {
    return [{ prop: nodesProp, message: `${nodeCount} nodes are past the limit; use at most ${MAX_NODES}` }];
  }
  const { prefix } = cidrOf(podCidr);
  const needed = 24 - Math.ceil(Math.log2(Math.max(nodeCount, 1)));
  if (prefix >= 8 && prefix <= needed) return [];
  const fault = prefix < 8 ? "is too large" : `is too small for ${nodeCount} nodes, which take a /24 each`;
  return [{ prop: "network.podCidr", message: `"${podCidr}" ${fault}; use a /8 to a /${needed}` }];
}

/** The rules that apply to every cluster. If the add-on props are wrong, payloads are measured without a CNI. */
export function clusterProblems(spec: ClusterSpec, groups: readonly NodeGroup[], cloud?: SampleCloud): RuleProblem[] {
  const { podCidr, serviceCidr } = spec.network;
  const addons = addonProblems(addonChoices(spec, cloud !== undefined));
  const problems: RuleProblem[] = [
    ...overlapProblems({ "network.podCidr": podCidr, "network.serviceCidr": serviceCidr }),
    ...fileProblems(spec, ""),
    ...addons,
  ];
  const { prefix } = cidrOf(serviceCidr);
  if (prefix < 12 || prefix > 28) {
    const message = `"${serviceCidr}" is too ${prefix < 12 ? "large" : "small"}; use a /12 to a /28`;
    problems.push({ prop: "network.serviceCidr", message });
  }
  const measurable = addons.length > 0 ? { ...spec, cni: { ...spec.cni, type: "none" as const } } : spec;
  if (Object.keys(nodeBinaries(resolveVersions(measurable).kubernetes, spec.mirrors.checksums)).length === 0) {
    const fix = `use "${minorOf(spec.version)}", or give those of kubeadm, kubelet and kubectl in mirrors.checksums`;
    problems.push({
      prop: "version",
      message: `"${spec.version}" has no pinned checksums; ${fix}`,
      reads: ["mirrors"],
    });
  }
  return [...problems, ...sizeProblems(measurable, groups, cloud)];
}

export function clusterWarnings(spec: ClusterSpec, cloudController: boolean): string[] {
  return addonWarnings(addonChoices(spec, cloudController));
}
