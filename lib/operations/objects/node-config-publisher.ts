// Sends node configs to running nodes as Secrets, and reads the nodes' answers from their annotations.
import { ignoring, isApiError } from "../../http/errors";
import { type ApiClient, type KubeObject, METADATA_ONLY, type Node, Reader, retrying } from "../../kube";
import type { NodeConfig } from "../../model/node";
import { ANNOTATIONS, UPDATE_NAMESPACE } from "../../model/released-names";
import { hasReached } from "../../model/rotation";
import type { ClusterModel } from "../../model/settings";
import { encryptAndSign, type NodeConfigUpdate } from "../../node/config-update";
import type { UpdateKeys } from "../../pki/secrets";
import { pollUntil } from "../../util/poll";
import { type StepOptions, onlyIfSlow } from "../../util/step-options";
import { oneLine } from "../../util/text";
import { nodePath } from "./nodes-and-pods";
import { applyGrant } from "./rbac";
import { applyObject, deleteObject } from "./write";

const NAMESPACE_PATH = `/api/v1/namespaces/${UPDATE_NAMESPACE}`;
const UPDATES_PATH = `${NAMESPACE_PATH}/secrets`;
const PAUSE_MS = 300;
const READ_MS = 5000;
const CLEAN_UP_MS = 5000;
/** No real clock is this far ahead, so a node that reports a larger serial is ignored. */
const MAX_SERIAL = 10 ** 14;
export const NEW_ADDRESS_ADVICE = "If the API's private address has changed, it cannot come back: replace its server.";

/** Lets every node watch for updates. Each update is encrypted, so a node can read only its own. */
export async function createUpdateNamespace(client: ApiClient, deadline: number): Promise<void> {
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: UPDATE_NAMESPACE } };
  await applyObject(client, NAMESPACE_PATH, namespace, deadline);
  const rules = [{ apiGroups: [""], resources: ["secrets"], verbs: ["watch"] }];
  const subjects = [{ kind: "Group", name: "system:nodes" } as const];
  await applyGrant(client, { name: "kube-cluster:nodes", namespace: UPDATE_NAMESPACE, rules, subjects }, deadline);
}

/** Deletes the updates that an earlier deploy published for these nodes, because they may be outdated. */
export async function deleteUpdates(client: ApiClient, names: readonly string[], deadline: number): Promise<void> {
  const updates = await retrying(deadline, (options) =>
    client.list<KubeObject>(UPDATES_PATH, { ...options, headers: METADATA_ONLY }),
  );
  for (const { name } of updates.map(({ metadata }) => metadata)) {
    if (names.includes(name)) await deleteObject(client, `${UPDATES_PATH}/${name}`, deadline);
  }
}

/** A serial is the current time, unless the node's config came from a machine whose clock was ahead. */
function serialAfter(reported: string | undefined): number {
  return Math.max(Date.now(), Number(reported) < MAX_SERIAL ? Math.floor(Number(reported)) + 1 : 0);
}

/** Parses what update.sh or agent.sh last reported about the update with this serial. */
function answerTo(serial: number, node: Node | undefined): { state?: string; detail: string; newerSerial?: string } {
  const [state, about, ...words] = node?.metadata.annotations?.[ANNOTATIONS.update]?.split(" ") ?? [];
  if (about !== String(serial)) return { detail: "" };
  const detail = oneLine(words.join(" "));
  // This sentence is a wire format: receive.sh of every released node sends it, so it must not be reworded.
  const newerSerial = state === "refused" ? /^it is older than (\d+)$/.exec(detail)?.[1] : undefined;
  return { state, detail, newerSerial };
}

type Update = Omit<NodeConfigUpdate, "serial">;

export class NodeConfigPublisher {
  private readonly lastSerials = new Map<string, number>();

  constructor(
    private readonly client: ApiClient,
    private readonly model: Pick<ClusterModel, "secrets"> & {
      readonly shared?: Pick<ClusterModel["shared"], "rotation">;
    },
  ) {}

  /** Publishes an update without waiting, and returns its serial. A node that is down gets it when it is back. */
  publish(update: Update, node: Node | undefined, deadline: number): Promise<number> {
    const [keys] = this.keysFor(node);
    return this.send(update, keys, node?.metadata.annotations?.[ANNOTATIONS.serial], deadline);
  }

  /**
   * Returns the keys that the node may have, the likelier first. Its annotation can be behind, after an interrupted
   * update or a restore.
   */
  private keysFor(node: Node | undefined): [UpdateKeys, UpdateKeys?] {
    const { secrets, shared: { rotation } = {} } = this.model;
    const { previousUpdateKeys: previous } = secrets;
    if (!previous || !rotation) return [secrets];
    const hasNew = hasReached(node?.metadata.annotations?.[ANNOTATIONS.rotation], rotation);
    return hasNew ? [secrets, previous] : [previous, secrets];
  }

  private async send(
    update: Update,
    keys: UpdateKeys,
    reportedSerial: string | undefined,
    deadline: number,
  ): Promise<number> {
    const name = update.set.node;
    const serial = Math.max(serialAfter(reportedSerial), (this.lastSerials.get(name) ?? 0) + 1);
    this.lastSerials.set(name, serial);
    const data = encryptAndSign({ ...update, serial }, keys);
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name }, data };
    await applyObject(this.client, `${UPDATES_PATH}/${name}`, secret, deadline);
    return serial;
  }

  /** Returns once the node has downloaded or installed the update. Throws with the cause that the node reports. */
  async deliver(update: Update, options: StepOptions): Promise<void> {
    const name = update.set.node;
    try {
      await this.publishAndWait(update, options);
    } finally {
      // Otherwise the node could install the update later, while another node is out of service.
      await deleteObject(this.client, `${UPDATES_PATH}/${name}`, Date.now() + CLEAN_UP_MS).catch(() => undefined);
    }
  }

  private async publishAndWait(update: Update, options: StepOptions): Promise<void> {
    const { set, install } = update;
    const { deadline } = options;
    const log = onlyIfSlow(options.log);
    let lastHeard = `it has not answered; see journalctl -u kube-cluster-agent on the node. ${NEW_ADDRESS_ADVICE}`;
    const before = await this.read(set, deadline);
    let [keys, otherKeys] = this.keysFor(before);
    let serial = await this.publish(update, before, deadline);

    const isDone = await pollUntil({ deadline, pauseMs: PAUSE_MS }, async () => {
      const node = await this.read(set, deadline).catch((error: unknown) => {
        if (!isApiError(error)) throw error;
        throw new Error(`the API does not answer (${error.reason}); before that: ${lastHeard}`);
      });
      const { [ANNOTATIONS.serial]: runs, [ANNOTATIONS.revision]: revision } = node?.metadata.annotations ?? {};
      const { state, detail, newerSerial } = answerTo(serial, node);
      if (newerSerial) serial = await this.send(update, keys, newerSerial, deadline);
      else if (state === "refused" && otherKeys) {
        [keys, otherKeys] = [otherKeys, undefined];
        serial = await this.send(update, keys, runs, deadline);
      } else if (state === "refused") throw new Error(`it refused its node config: ${detail}`);
      else if (state === "failed") throw new Error(detail);
      else if (install ? runs === String(serial) && revision === set.revision : state === "prepared") return true;
      else if (detail) log(`${set.node}: ${(lastHeard = detail).split(" | ").at(-1)}`);
      return undefined;
    });
    if (!isDone) throw new Error(`time ran out; last heard: ${lastHeard}`);
  }

  /** An API server that the update stops asks its clients to wait 5 s. A new connection reaches another one at once. */
  private read({ node }: NodeConfig, deadline: number): Promise<Node | undefined> {
    const reader = new Reader(this.client, { timeoutMs: READ_MS, retries: 1 });
    return retrying(deadline, () => reader.get<Node>(nodePath(node)).catch(ignoring("not-found")));
  }
}
