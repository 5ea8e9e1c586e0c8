import { type HealthReport, type Reporter, summarize, type WaitOptions, waitUntilHealthy } from "../../health";
import { waitForApi } from "../../health/wait-for-api";
import { type ApiClient, type Node, retrying } from "../../kube";
import type { Cloud, CloudConnection } from "../../model/cloud";
import { hasProductionDefaults } from "../../model/defaults";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import { RESIZE_NOTICE, type ServerChange } from "../../model/server-updates";
import { programHashes } from "../../node/program-hashes";
import type { StepOptions } from "../../util/step-options";
import { holdController } from "../controller/hold";
import { type ControllerOptions, type ControllerSource, updateController } from "../controller/update-controller";
import { refuseScaledObstacles } from "../controller/update-scaled";
import { restoreNodes } from "../drain/node-copies";
import { createUpdateNamespace, deleteUpdates } from "../objects/node-config-publisher";
import { listNodes } from "../objects/nodes-and-pods";
import { applyAdminAccess, applyKubeletClientAccess, applyObserverAccess } from "../objects/rbac";
import { readRecord, updateRecord } from "../objects/record";
import {
  withDefaults,
  withDeployFinished,
  withProgramHashes,
  withStack,
  withUpgradeDeadline,
  withUpgradeStopped,
} from "../objects/record-changes";
import { refuseErasingVolumes } from "../rollout/local-volumes";
import { outdatedNodes, refuseVersionSkew, withBoots } from "../rollout/outdated-nodes";
import { raiseEtcd } from "../rollout/raise-etcd";
import { RollingUpdate } from "../rollout/rolling-update";
import { connectUpdater, finishRecovered, resumeWithoutApi, serverChanges } from "../rollout/server-changes";
import { completeStage, readProgress } from "../rotation/complete-stage";
import { withStageBegun } from "../rotation/progress";
import { logExpiry } from "../status/expiry";
import { readStatus } from "../status/status";
import { publishLateFiles } from "./late-files";
import { NodeConfigCheck } from "./node-config-check";
import { NodePatcher } from "./node-patcher";
import { PodNetworkCheck } from "./pod-network-check";
import { spreadDns } from "./spread-dns";
import { explainingStall } from "./stalled-writes";

export interface ReconcileOptions extends StepOptions {
  readonly reporter?: Reporter;
  /** More "what to try" text for a timeout. */
  readonly hint?: string;
  /** Builds the cloud's add-ons for the control planes. */
  readonly cloud?: Cloud;
  /** Set if an unfinished destroy may have saved something in the cloud. */
  readonly cloudConnection?: CloudConnection;
  readonly servers?: Pick<CloudConnection, "describeServer" | "serverUpdater" | "nodeServers">;
  readonly controller?: ControllerSource;
}

/** Ends the wait early, because these nodes need a rolling update before the cluster can be up to date. */
class LateNodesError extends Error {
  constructor(readonly names: ReadonlySet<string>) {
    super(`nodes came up with an outdated config: ${[...names].join(", ")}`);
  }
}

/** Waits until the cluster is healthy, and corrects the nodes' labels, taints and cordons between the passes. */
async function patchAndWait(
  client: ApiClient,
  managed: ManagedNodes,
  request: HealthRequest,
  nodes: readonly Node[],
  network: PodNetworkCheck | undefined,
  options: WaitOptions,
): Promise<HealthReport> {
  const patcher = new NodePatcher(client);
  const check = new NodeConfigCheck(managed, request, patcher.errors);
  // Patching first lets the first pass succeed, or report a failed patch. It is the only pass if time has run out.
  await patcher.apply(check.patchesFor(nodes));
  const afterPass = async (): Promise<void> => {
    await Promise.all([patcher.apply(check.takePatches()), network?.start()]);
    if (check.lateNodes.size > 0) throw new LateNodesError(check.lateNodes);
  };
  return waitUntilHealthy(client, request, {
    ...options,
    extraChecks: network ? [check, network] : [check],
    afterPass,
  });
}

function areMembersNew({ controlPlaneNodes = [], deployStartedAt = "" }: HealthRequest): boolean {
  return controlPlaneNodes.every(({ since = "" }) => Date.parse(since) >= Date.parse(deployStartedAt));
}

/** Updates a running cluster to what its stack describes, and returns once the cluster is healthy. */
export async function reconcile(
  client: ApiClient,
  managed: ManagedNodes,
  request: HealthRequest,
  { deadline, log, reporter, hint, cloud, cloudConnection, servers, controller }: ReconcileOptions,
): Promise<void> {
  const waiting = { hint, reporter, startedAt: Date.now() };
  const timeoutMs = deadline - waiting.startedAt;
  const updater = await connectUpdater(servers, managed, log);
  await resumeWithoutApi(client, updater, managed, { deadline, log, cloud });
  await waitForApi(client, { ...waiting, deadline });
  const record = await retrying(deadline, (options) => readRecord(client, options));
  if (record?.deleting) await cloudConnection?.cancelDestroy({ deadline, log });
  const names = managed.nodes.map(({ name }) => name);
  const rotation = managed.record && managed.model.shared.rotation;
  const [stack, stage] = [withStack(managed, request), rotation && withStageBegun(rotation, areMembersNew(request))];
  await explainingStall(client, managed, log, [
    updateRecord(client, (contents) => stack(stage?.(contents) ?? contents), deadline),
    managed.adminGroup !== undefined && applyAdminAccess(client, managed.adminGroup, deadline),
    managed.record && applyObserverAccess(client, managed.observers ?? [], deadline),
    managed.record && hasProductionDefaults(managed.model.shared) && applyKubeletClientAccess(client, deadline),
    createUpdateNamespace(client, deadline),
    publishLateFiles(client, managed, cloud, deadline),
    restoreNodes(client, managed, { deadline, log }),
    deleteUpdates(client, names, deadline),
  ]);

  const network = new PodNetworkCheck(client, managed, request, record);
  const readNodes = (): Promise<Node[]> => retrying(deadline, (options) => listNodes(client, options));
  const renewDeadline = async (): Promise<number> => {
    deadline = Date.now() + timeoutMs;
    await updateRecord(client, withUpgradeDeadline(managed, deadline), deadline);
    return deadline;
  };
  const finishAndWait = async (nodes: readonly Node[]): Promise<HealthReport> => {
    const progress = rotation && (await readProgress(client, deadline));
    if (progress && !progress.isComplete) {
      // The cluster may become healthy only after this, as when a restore has brought back pods with the old CA.
      const members: HealthRequest = { ...request, until: "control-plane", waitFor: undefined };
      await patchAndWait(client, managed, members, nodes, undefined, { ...waiting, deadline });
      await completeStage(client, managed, progress, { timeoutMs, log });
      await renewDeadline();
      nodes = await readNodes();
    }
    return patchAndWait(client, managed, request, nodes, network, { ...waiting, deadline });
  };
  const rollOptions = (): ControllerOptions => ({ deadline, log, cloud, updater, servers, renewDeadline, controller });
  const update = async (
    nodes: readonly Node[],
    lateNodes: ReadonlySet<string>,
    changes: readonly ServerChange[],
  ): Promise<void> => {
    let outdated = outdatedNodes(managed, request, nodes, lateNodes);
    await updateRecord(client, withUpgradeDeadline(managed, deadline), deadline);
    if (await raiseEtcd(client, managed, request, outdated, { deadline, log, cloud })) {
      nodes = await readNodes();
      outdated = outdatedNodes(managed, request, nodes, lateNodes);
    }
    await new RollingUpdate(client, managed, request, rollOptions()).run(withBoots(managed, outdated, nodes, changes));
  };
  const updateAndWait = async (lateNodes: ReadonlySet<string>): Promise<HealthReport> => {
    let nodes = await readNodes();
    const found = await serverChanges(updater, managed, { deadline, log });
    const changes = await finishRecovered(updater, found, nodes, { deadline, log });
    const due = withBoots(managed, outdatedNodes(managed, request, nodes, lateNodes), nodes, changes);
    if (due.length > 0) {
      refuseVersionSkew(managed, nodes);
      await refuseErasingVolumes(client, due, deadline);
      await refuseScaledObstacles(client, managed, request, rollOptions());
      // With --auto-approve, Terraform prints the plan's warnings only after the apply.
      if (changes.some(({ needsResize }) => needsResize)) log(RESIZE_NOTICE);
      // The controller may change nodes until it is paused, so they are read again then.
      await (record?.controller
        ? holdController(client, { deadline, log }, async () => update(await readNodes(), lateNodes, changes))
        : update(nodes, lateNodes, changes));
      nodes = await readNodes();
    }
    if (lateNodes.size === 0) await updateController(client, managed, request, record, rollOptions());
    return finishAndWait(nodes).catch((error: unknown) => {
      if (error instanceof LateNodesError) return updateAndWait(error.names);
      throw error;
    });
  };
  const report = await updateAndWait(new Set())
    .finally(() => network.stop())
    .catch(async (error: unknown) => {
      await updateRecord(client, withUpgradeStopped(managed), Date.now()).catch(() => undefined);
      throw error;
    });
  if (hasProductionDefaults(managed.model.shared)) await spreadDns(client, { deadline, log });
  // If the gate skipped the API servers or etcd members, they must be counted now for the HA status.
  const { etcd, apiServers } = report.components;
  const needsCount = managed.record?.highAvailability && (etcd.length === 0 || apiServers.length === 0);
  const summary = needsCount ? await readStatus(client, request) : summarize(report);
  const programs = withProgramHashes(managed, programHashes(managed.model, managed.nodes));
  await updateRecord(client, (contents) => {
    const finished = programs(withUpgradeDeadline(managed, undefined)(contents));
    return managed.record ? withDeployFinished(summary, network.hasPassed)(withDefaults(managed)(finished)) : finished;
  });
  await logExpiry(client, managed.model.shared.validityMs, log);
}
