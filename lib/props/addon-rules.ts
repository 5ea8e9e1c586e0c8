// The rules that compare several add-on props.
import { SUPPORTED_MINORS } from "../addons/binaries";
import { cniReleases, isBuiltInCni, newestCniVersion } from "../addons/cni";
import { newest } from "../addons/pinned-releases";
import type { CniSpec } from "../model/settings";
import { minorOf } from "../util/version";
import type { ClusterSpec } from "./cluster-schema";
import { duplicatesIn, problem, type PropProblem } from "./problems";

export type AddonChoices = Pick<ClusterSpec, "version" | "cni" | "storageClasses" | "manifests">;

export function* addonProblems({ version, cni, storageClasses, manifests }: AddonChoices): Iterable<PropProblem> {
  yield* cniProblems(cni, minorOf(version));
  yield* duplicatesIn("storageClasses", storageClasses, "name");
  const [first = 0, ...later] = storageClasses.flatMap((storageClass, index) => (storageClass.default ? [index] : []));
  for (const index of later) {
    yield problem(`storageClasses[${index}].default`, `true is also set by storageClasses[${first}]; keep one default`);
  }
  yield* duplicatesIn("manifests", manifests, "name");
}

function* cniProblems({ type, version, manifest, mtu, kubeProxy }: CniSpec, minor: string): Iterable<PropProblem> {
  if (kubeProxy === false && type !== "cilium") {
    yield problem("cni.kubeProxy", `false leaves type "${type}" without Services; remove it, or use type "cilium"`);
  }
  if (!isBuiltInCni(type)) {
    const noEffect = `has no effect with type "${type}"`;
    if (version !== "latest") yield problem("cni.version", `"${version}" ${noEffect}; remove it`);
    if (mtu !== undefined) yield problem("cni.mtu", `${mtu} ${noEffect}; set the MTU in that CNI's own configuration`);
    if (type === "none" && manifest) yield problem("cni.manifest", `${noEffect}; remove it, or use type "custom"`);
    if (type === "custom" && !manifest) {
      yield problem("cni.manifest", 'is required with type "custom"; give its url and sha256');
    }
  } else if (!manifest) {
    const pinned = cniReleases(type).map((release) => release.version);
    const byHash = "give cni.manifest with the url and sha256 of a release";
    if (version !== "latest" && !pinned.includes(version)) {
      const fix = `use "${pinned.join('", "')}", or ${byHash}`;
      yield problem("cni.version", `"${version}" is not a pinned release of ${type}; ${fix}`);
    }
    // An unsupported minor is already reported as a problem of the cluster's `version`.
    if (version === "latest" && SUPPORTED_MINORS.includes(minor) && !newestCniVersion(type, minor)) {
      const fix = `${byHash}, or set cni.version to "${newest(pinned)}" to run that release untested`;
      const message = `"latest" finds no pinned release of ${type} that supports Kubernetes ${minor}; ${fix}`;
      yield problem("cni.version", message, ["version"]);
    }
  }
}
