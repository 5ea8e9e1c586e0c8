import { HealthError, PlainLinesReporter, waitUntilHealthy } from "../../health";
import { waitForApi } from "../../health/wait-for-api";
import type { ApiClient } from "../../kube";
import { CONTROLLER_WORKLOAD } from "../../model/controller";
import { nodesOf } from "../../model/node-group";
import type { Actions, KubeAuth } from "../../model/steps";
import { reconcile } from "../../operations/reconcile/reconcile";
import { StuckNodes } from "../../operations/reconcile/stuck-nodes";
import { logNextStep } from "../../operations/rotation/complete-stage";
import { log } from "../log";
import { cloudOf, connectCloud } from "./clouds";
import { controllerSource } from "./controller-source";
import { asOwnAdmin } from "./own-admin";
import { connect, healthRequest } from "./request";

/**
 * After the endpoint changes, each API server's certificate lacks the new name until the gate has replaced it. So this
 * client also accepts a name that every API server has, from the same CA. One probe could not tell whether that is
 * needed: a new address takes a while to answer, and an interrupted deploy leaves a mix of old and new certificates.
 */
function connectDespiteOldCertificate(login: KubeAuth): ApiClient {
  return connect(
    "connection" in login ? { connection: { ...login.connection, otherServerName: "kubernetes" } } : login,
  );
}

export async function gate(step: Actions["gate"]): Promise<void> {
  const { expectation, limited, managed, hint } = step.wanted;
  const request = { ...healthRequest(expectation), deployStartedAt: step.deployStartedAt };
  if (limited)
    request.expects = { ...request.expects, controlPlanePods: false, etcdPods: false, reachableKubelets: false };
  if (managed?.controller)
    request.expects = { ...request.expects, addOns: [...(request.expects?.addOns ?? []), CONTROLLER_WORKLOAD] };
  const startedAt = Date.now();
  const options = { startedAt, deadline: startedAt + step.timeoutMs, reporter: new PlainLinesReporter(), hint };
  const login = managed ? asOwnAdmin(step.login, managed.model) : step.login;
  const client = connect(login);
  if (!managed) {
    await waitUntilHealthy(client, request, options);
    return;
  }
  const cloud = await cloudOf(managed.model.controlPlane?.addons.cloud);
  const cloudConnection = await connectCloud(step.cloud);
  const nodes = nodesOf(managed.groups);
  const stuck = cloudConnection && new StuckNodes(cloudConnection, nodes, options.reporter, log);
  // Without a cloud controller, an unfinished destroy has recorded nothing in the cloud.
  const cloudOptions = {
    cloud,
    servers: cloudConnection,
    cloudConnection: step.cloud?.frozen ? cloudConnection : undefined,
  };
  try {
    await reconcile(connectDespiteOldCertificate(login), { ...managed, nodes }, request, {
      ...options,
      ...cloudOptions,
      log,
      controller: controllerSource(step.cloud),
      reporter: stuck ?? options.reporter,
    });
  } catch (error) {
    if (stuck && error instanceof HealthError) throw error.withEvidence(await stuck.describe(error.report));
    throw error;
  }
  // Providers and kubectl accept only the endpoint's own name.
  await waitForApi(client, options);
  const file = step.kubeconfigPath
    ? `the file "${step.kubeconfigPath}"`
    : "`cluster.kubeconfig`; kubeconfigPath writes it to a file";
  if (managed.record) log(`the API is at ${client.host}, and its kubeconfig is ${file}`);
  for (const line of managed.pending?.split("\n") ?? []) if (line) log(`pending: ${line}`);
  if (managed.model.shared.rotation) await logNextStep(client, { deadline: Date.now() + step.timeoutMs, log });
}
