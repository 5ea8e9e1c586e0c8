// Installs the controller, and removes it again.
import { controllerDaemonSet, ENVIRONMENT_SECRET, PROGRAM, programFiles } from "../../addons/controller/pod";
import { controllerRules } from "../../addons/controller/rules";
import { configMap, secret } from "../../addons/objects";
import { ignoring } from "../../http/errors";
import { type ApiClient, type KubeObject, retrying } from "../../kube";
import { CONFIG, CONTROLLER, type ControllerConfig, type ControllerSettings } from "../../model/controller";
import type { SharedSettings } from "../../model/settings";
import { proxyEnvironment } from "../../node/downloads";
import { fingerprint } from "../../util/fingerprint";
import { pollUntil } from "../../util/poll";
import { applyGrant } from "../objects/rbac";
import { RECORD_NAME } from "../objects/record";
import { applyObject, deleteObject } from "../objects/write";
import { type DataObject, NAMESPACE_PATH } from "./read-pools";

const DAEMON_SET_PATH = `/apis/apps/v1/namespaces/${CONTROLLER}/daemonsets/${CONTROLLER}`;
const CONFIG_PATH = `${NAMESPACE_PATH}/secrets/${CONFIG.secret}`;
const PAUSE_MS = 1000;

/** Waits for the namespace to go first, if an earlier deploy has deleted it. */
export async function createNamespace(client: ApiClient, deadline: number): Promise<void> {
  const isFree = await pollUntil({ deadline, pauseMs: PAUSE_MS }, async () => {
    const old = await retrying(deadline, (options) => client.find<KubeObject>(NAMESPACE_PATH, options));
    return old?.metadata.deletionTimestamp ? undefined : true;
  });
  if (!isFree) throw new Error(`the namespace ${CONTROLLER} is still being deleted; deploy again once it is gone`);
  const metadata = { name: CONTROLLER, labels: { "pod-security.kubernetes.io/enforce": "restricted" } };
  await applyObject(client, NAMESPACE_PATH, { apiVersion: "v1", kind: "Namespace", metadata }, deadline);
}

async function applyRules(
  client: ApiClient,
  settings: ControllerSettings | undefined,
  deadline: number,
): Promise<void> {
  const account = { kind: "User", name: `system:serviceaccount:${CONTROLLER}:${CONTROLLER}` } as const;
  const grants = [...controllerRules(settings, RECORD_NAME)].map(([namespace, rules]) => ({
    name: CONTROLLER,
    namespace: namespace || undefined,
    rules,
    subjects: rules.length > 0 ? [account] : [],
  }));
  await Promise.all(grants.map((grant) => applyGrant(client, grant, deadline)));
}

export async function installController(
  client: ApiClient,
  config: ControllerConfig,
  shared: SharedSettings,
  program: string,
  deadline: number,
): Promise<void> {
  const environment = proxyEnvironment(shared) ?? {};
  const objects = {
    [`serviceaccounts/${CONTROLLER}`]: { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: CONTROLLER } },
    [`configmaps/${PROGRAM.configMap}`]: configMap(PROGRAM.configMap, CONTROLLER, programFiles(program)),
    [`secrets/${CONFIG.secret}`]: secret(CONFIG.secret, { [CONFIG.key]: JSON.stringify(config) }, CONTROLLER),
    [`secrets/${ENVIRONMENT_SECRET}`]: secret(ENVIRONMENT_SECRET, environment, CONTROLLER),
  };
  await Promise.all([
    applyRules(client, config, deadline),
    ...Object.entries(objects).map(([path, object]) =>
      applyObject(client, `${NAMESPACE_PATH}/${path}`, object, deadline),
    ),
  ]);
  const daemonSet = controllerDaemonSet(config.autoscaler, shared.version, fingerprint(objects));
  await applyObject(client, DAEMON_SET_PATH, daemonSet, deadline);
}

export async function removeController(client: ApiClient, deadline: number): Promise<void> {
  await applyRules(client, undefined, deadline);
  // A namespace stays for as long as any aggregated API is down, and the pods and the keys must not wait for that.
  for (const path of [DAEMON_SET_PATH, `${NAMESPACE_PATH}/secrets`, NAMESPACE_PATH])
    await deleteObject(client, path, deadline).catch(ignoring("conflict"));
}

/** Returns the controller's own login, for a step that may have none to the cloud. */
export async function storedLogin(client: ApiClient, deadline: number): Promise<unknown> {
  const text = (await retrying(deadline, (options) => client.find<DataObject>(CONFIG_PATH, options)))?.data?.[
    CONFIG.key
  ];
  return text && (JSON.parse(Buffer.from(text, "base64").toString()) as ControllerConfig).cloud?.frozen;
}
