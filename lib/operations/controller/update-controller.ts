// The gate's part in scaling and repair. It runs once the fixed nodes are up to date, so that a new server never gets
// a newer Kubernetes than the control planes, or an image on which a rolling update has stopped.
import { type ApiClient, type Node, retrying } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import type { ControllerConfig, ControllerSettings } from "../../model/controller";
import type { HealthRequest } from "../../model/health-request";
import { isInOsUpdate, taintsWhen } from "../../model/maintenance";
import type { ManagedNodes } from "../../model/managed-nodes";
import { ANNOTATIONS } from "../../model/released-names";
import { portsOf, scaledNodesOf } from "../../model/scaled-pool";
import { deleteUpdates } from "../objects/node-config-publisher";
import { changeNode, uncordonPatch, withAnnotation } from "../objects/node-patches";
import { listNodes } from "../objects/nodes-and-pods";
import { type RecordContents, updateRecord } from "../objects/record";
import { refuseVersionSkew } from "../rollout/outdated-nodes";
import type { RollingUpdateOptions } from "../rollout/rolling-update";
import { awaitCreations, holdController } from "./hold";
import { createNamespace, installController, removeController } from "./install";
import { publishPools } from "./publish-pools";
import { connectNodeServers, deleteServersWithoutPort } from "./scaled-servers";
import { updateScaledNodes } from "./update-scaled";

type Feature = keyof ControllerSettings;

export interface ControllerSource {
  /** Returns the controller's JavaScript. */
  readonly program: () => string;
  readonly login?: ControllerConfig["cloud"];
}

export interface ControllerOptions extends RollingUpdateOptions {
  readonly renewDeadline: () => Promise<number>;
  readonly servers?: Pick<CloudConnection, "describeServer" | "nodeServers">;
  readonly controller?: ControllerSource;
}

/** Undoes what the controller has left on a node for a feature that is now off. */
const UNDO: Readonly<Partial<Record<Feature, { annotation: string; patch: (node: Node) => object | undefined }>>> = {
  autoRepair: { annotation: ANNOTATIONS.repair, patch: (node) => ({ spec: { taints: taintsWhen(false, node) } }) },
  osUpdates: { annotation: ANNOTATIONS.osUpdate, patch: (node) => (isInOsUpdate(node) ? uncordonPatch(node) : {}) },
};

async function undoFeatures(client: ApiClient, features: readonly Feature[], deadline: number): Promise<void> {
  const nodes = await retrying(deadline, (options) => listNodes(client, options));
  for (const { annotation, patch } of features.flatMap((feature) => UNDO[feature] ?? [])) {
    for (const { metadata } of nodes.filter((node) => annotation in (node.metadata.annotations ?? {})))
      await changeNode(client, metadata.name, (node) => withAnnotation(patch(node), annotation, null), deadline);
  }
}

/** The record names a feature from before it is installed until it is removed, so a killed deploy leaves nothing. */
async function setFeatures(
  client: ApiClient,
  managed: ManagedNodes,
  before: readonly Feature[],
  options: ControllerOptions,
): Promise<void> {
  const { deadline, controller } = options;
  const { controller: settings, model } = managed;
  const wanted = (Object.keys(settings ?? {}) as Feature[]).filter((feature) => settings?.[feature]);
  const dropped = before.filter((feature) => !wanted.includes(feature));
  const record = (features: Feature[]): Promise<void> =>
    updateRecord(
      client,
      (contents) => ({ ...contents, controller: features.length > 0 ? features.sort() : undefined }),
      deadline,
    );
  const apply = async (): Promise<void> => {
    await publishPools(client, managed, deadline);
    if (!settings) return removeController(client, deadline);
    if (!controller) throw new Error("the gate lacks the controller's program");
    await installController(
      client,
      { ...settings, cloud: controller.login },
      model.shared,
      controller.program(),
      deadline,
    );
  };

  await record([...wanted, ...dropped]);
  if (dropped.length === 0) return apply();
  // A repair that has switched a server off must start it again first.
  await holdController(client, options, async () => {
    await apply();
    await undoFeatures(client, dropped, deadline);
  });
  await record(wanted);
}

export async function updateController(
  client: ApiClient,
  managed: ManagedNodes,
  request: HealthRequest,
  { controller: installed = [] }: RecordContents = {},
  options: ControllerOptions,
): Promise<void> {
  const { deadline, log } = options;
  const { controller, scaledPools = [], repairsNodes } = managed;
  const isWanted = Boolean(controller ?? repairsNodes) || scaledPools.length > 0;
  if (!isWanted && installed.length === 0) return;

  if (!managed.record) {
    refuseVersionSkew(managed, await retrying(deadline, (each) => listNodes(client, each)));
    if (scaledPools.length > 0 && !installed.includes("autoscaler"))
      log("warning: no pool is scaled until the cluster's own stack is deployed, which installs the autoscaler");
  }
  if (isWanted) await createNamespace(client, deadline);
  // The login comes first, because it may need the controller's credential.
  const hasScaled = scaledPools.length > 0 || installed.includes("autoscaler");
  const servers = hasScaled ? await connectNodeServers(client, options.servers, options) : undefined;
  if (servers) {
    const ports = portsOf(scaledPools);
    await deleteServersWithoutPort(
      servers,
      (await servers.listScaled()).filter(({ port }) => !ports.has(port)),
      log,
    );
  }
  await (managed.record ? setFeatures(client, managed, installed, options) : publishPools(client, managed, deadline));
  if (!servers || scaledPools.length === 0) return;
  await awaitCreations(client, deadline);
  await deleteUpdates(
    client,
    scaledNodesOf(scaledPools).map(({ name }) => name),
    deadline,
  );
  await updateScaledNodes(client, managed, request, servers, options);
}
