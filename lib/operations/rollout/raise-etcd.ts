// etcd upgrades to its next minor only from a late patch release, which a member may not run yet. The deploy cannot
// just refuse: the state has the new Kubernetes version by then, and a plan never goes back.
import { nodeBinaries } from "../../addons/binaries";
import { newest } from "../../addons/pinned-releases";
import { type ApiClient, type Pod, retrying } from "../../kube";
import type { Cloud } from "../../model/cloud";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import { pollUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";
import { compareVersions, minorOf, previousMinor } from "../../util/version";
import { isMirrorPod } from "../objects/nodes-and-pods";
import type { Candidate } from "./outdated-nodes";
import { RollingUpdate } from "./rolling-update";

/** The etcd release that every member must run before a Kubernetes minor brings the next etcd. See common.sh. */
export const ETCD_BEFORE: Readonly<Record<string, string>> = { "1.34": "3.5.32", "1.37": "3.6.11" };

const PAUSE_MS = 500;

const versionIn = (text = ""): string | undefined => /(?:^|:)v?(\d+\.\d+\.\d+)/.exec(text)?.[1];
const kubeletOf = ({ node }: Candidate): string => versionIn(node?.status?.nodeInfo?.kubeletVersion) ?? "";

/** Maps the name of each member's node to the version in its image's tag. */
async function etcdVersions(client: ApiClient, deadline: number): Promise<Map<string, string>> {
  const pods = await retrying(deadline, (options) =>
    client.list<Pod>("/api/v1/namespaces/kube-system/pods", { ...options, query: { labelSelector: "component=etcd" } }),
  );
  return new Map(
    pods.filter(isMirrorPod).flatMap(({ spec }) => {
      const version = versionIn(spec?.containers?.[0]?.image);
      return spec?.nodeName && version ? [[spec.nodeName, version] as const] : [];
    }),
  );
}

function atVersion(managed: ManagedNodes, version: string): ManagedNodes {
  const { model } = managed;
  if (Object.keys(nodeBinaries(version, model.shared.mirrors.checksums)).length === 0) {
    throw new Error(
      `mirrors.checksums: lacks Kubernetes ${version}, on which etcd is updated before ${model.shared.version}; ` +
        "keep its checksums until the upgrade is done.",
    );
  }
  return { ...managed, model: { ...model, shared: { ...model.shared, version } } };
}

/**
 * Updates the members whose etcd is too old for the coming upgrade, at the Kubernetes version that they still run.
 * Returns whether it updated any.
 */
export async function raiseEtcd(
  client: ApiClient,
  managed: ManagedNodes,
  request: HealthRequest,
  outdated: readonly Candidate[],
  options: StepOptions & { readonly cloud?: Cloud },
): Promise<boolean> {
  const { version } = managed.model.shared;
  const floor = ETCD_BEFORE[minorOf(version)];
  const members = outdated.filter(
    (each) => each.model.role !== "worker" && minorOf(kubeletOf(each)) === previousMinor(version),
  );
  const current = newest(members.map(kubeletOf));
  if (!floor || !current) return false;

  const running = await etcdVersions(client, options.deadline);
  // Once a member runs the next minor, the upgrade must go on, because it may be what repairs that member.
  if ([...running.values()].some((each) => compareVersions(minorOf(each), minorOf(floor)) > 0)) return false;
  const behind = members.filter(({ model }) => compareVersions(running.get(model.name) ?? floor, floor) < 0);
  if (behind.length === 0) return false;

  options.log(`Kubernetes ${version} needs etcd ${floor} or later first; updating etcd on Kubernetes ${current}`);
  // A member at which an update stopped may be unhealthy, and would then block the others.
  const due = members.filter((member) => member.wasInterrupted || behind.includes(member));
  await new RollingUpdate(client, atVersion(managed, current), request, { ...options, raisesEtcd: true }).run(due);

  // A mirror pod follows its static pod only after some seconds.
  let late: string[] = [];
  await pollUntil({ deadline: options.deadline, pauseMs: PAUSE_MS }, async () => {
    const now = await etcdVersions(client, options.deadline);
    late = behind.map(({ model }) => model.name).filter((name) => compareVersions(now.get(name) ?? "0", floor) < 0);
    return late.length === 0 || undefined;
  });
  if (late.length === 0) return true;
  throw new Error(`Time ran out before etcd ${floor} ran on ${late.join(", ")}. Deploy again to resume.`);
}
