import { type HealthReport, type Reporter, summarize, type WaitOptions, waitUntilHealthy } from "../../health";
import { onOneClock, waitForApi } from "../../health/wait-for-api";
import type { ApiClient, Node } from "../../kube";
import { retrying } from "../../kube/retry";
import type { Cloud, CloudConnection } from "../../model/cloud";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import { programHashes } from "../../node/program-hashes";
import type { StepOptions } from "../../util/step-options";
import { restoreNodes } from "../drain/node-copies";
import { createUpdateNamespace, deleteUpdates } from "../objects/node-config-publisher";
import { keepObservers } from "../objects/rbac";
import { readRecord, updateRecord } from "../objects/record";
import { describing, running, runningPrograms, upgradeStopped, upgrading } from "../objects/record-changes";
import { outdatedNodes, refuseVersionSkew } from "../rollout/outdated-nodes";
import { RollingUpdate } from "../rollout/rolling-update";
import { tellExpiry } from "../status/expiry";
import { readStatus } from "../status/status";
import { nodeConfigCheck } from "./node-config-check";

export interface ReconcileOptions extends StepOptions {
  readonly reporter?: Reporter;
  /** More "what to try" text for a timeout. */
  readonly hint?: string;
  /** Builds the cloud's add-ons for the control planes. */
  readonly cloud?: Cloud;
  /** Given if an unfinished destroy may have saved something in the cloud. */
  readonly cloudConnection?: CloudConnection;
}

/** Gives the names of nodes that came up with an earlier file set, in place of a report, as soon as there are any. */
async function settle(
  client: ApiClient,
  managed: ManagedNodes,
  request: HealthRequest,
  options: WaitOptions,
): Promise<HealthReport | Set<string>> {
  const late = new Set<string>();
  const interruption = new AbortController();
  const check = nodeConfigCheck(managed, request, (name) => {
    late.add(name);
    interruption.abort();
  });
  const reporter: Reporter = { update: (progress) => late.size === 0 && options.reporter?.update(progress) };
  try {
    return await waitUntilHealthy(client, request, {
      ...options,
      reporter,
      extraChecks: [check],
      signal: interruption.signal,
    });
  } catch (error) {
    if (late.size === 0) throw error;
    return late;
  }
}

/** Brings a cluster of ours to what its stack describes, and returns once it is healthy. */
export async function reconcile(
  client: ApiClient,
  managed: ManagedNodes,
  request: HealthRequest,
  { deadline, log, reporter, hint, cloud, cloudConnection }: ReconcileOptions,
): Promise<void> {
  const waiting = { deadline, hint, reporter: onOneClock(reporter) };
  await waitForApi(client, waiting);
  if ((await retrying(deadline, (options) => readRecord(client, options)))?.deleting)
    await cloudConnection?.cancelDestroy({ deadline, log });
  await Promise.all([
    updateRecord(client, describing(managed, request), deadline),
    managed.record && keepObservers(client, managed.observers ?? [], deadline),
    createUpdateNamespace(client, deadline),
    restoreNodes(client, managed, { deadline, log }),
    deleteUpdates(
      client,
      managed.nodes.map(({ name }) => name),
      deadline,
    ),
  ]);

  const rollAndSettle = async (late: ReadonlySet<string>): Promise<HealthReport> => {
    const nodes = await retrying(deadline, (options) => client.list<Node>("/api/v1/nodes", options));
    const outdated = outdatedNodes(managed, request, nodes, late);
    if (outdated.length > 0) {
      refuseVersionSkew(managed, nodes);
      await updateRecord(client, upgrading(managed, deadline), deadline);
      await new RollingUpdate(client, managed, request, { deadline, log, cloud }).run(outdated);
    }
    const outcome = await settle(client, managed, request, waiting);
    return outcome instanceof Set ? rollAndSettle(outcome) : outcome;
  };
  const report = await rollAndSettle(new Set()).catch(async (error: unknown) => {
    await updateRecord(client, upgradeStopped(managed), Date.now()).catch(() => undefined);
    throw error;
  });
  // A gate that does not wait for the members has not counted them.
  const { etcd, apiServers } = report.components;
  const needsCount = managed.record?.highAvailability && (etcd.length === 0 || apiServers.length === 0);
  const summary = needsCount ? await readStatus(client, request) : summarize(report);
  const programs = runningPrograms(managed, programHashes(managed.model, managed.nodes));
  await updateRecord(client, (contents) => {
    const finished = programs(upgrading(managed, undefined)(contents));
    return managed.record ? running(summary)(finished) : finished;
  });
  await tellExpiry(client, managed.model.shared.validityMs, log);
}
