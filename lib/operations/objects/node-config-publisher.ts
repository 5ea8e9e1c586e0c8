// Hands file sets to nodes through the API, and reads what they answer.
import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../../http/errors";
import type { ApiClient, KubeObject, Node } from "../../kube";
import { retrying } from "../../kube/retry";
import type { NodeConfig } from "../../model/node";
import { ANNOTATIONS, UPDATE_NAMESPACE } from "../../model/released-names";
import { encryptAndSign, type NodeConfigUpdate } from "../../node/config-update";
import type { WorkerSecrets } from "../../pki/secrets";
import { type StepOptions, withoutRepeats } from "../../util/step-options";
import { oneLine } from "../../util/text";
import { nodePath } from "./node-patches";
import { applyObject, deleteObject, keepGrant } from "./rbac";

const NAMESPACE_PATH = `/api/v1/namespaces/${UPDATE_NAMESPACE}`;
const OFFERS = `${NAMESPACE_PATH}/secrets`;
const PAUSE_MS = 300;
const CLEAN_UP_MS = 5000;
/** No clock gives more, so a node that claims it is not believed. */
const MAX_SERIAL = 10 ** 14;

/** Lets every node watch for its file set. It can open only its own. */
export async function createUpdateNamespace(client: ApiClient, deadline: number): Promise<void> {
  await applyObject(
    client,
    NAMESPACE_PATH,
    { apiVersion: "v1", kind: "Namespace", metadata: { name: UPDATE_NAMESPACE } },
    deadline,
  );
  const rules = [{ apiGroups: [""], resources: ["secrets"], verbs: ["watch"] }];
  const subjects = [{ kind: "Group", name: "system:nodes" } as const];
  await keepGrant(client, { name: "kube-cluster:nodes", namespace: UPDATE_NAMESPACE, rules, subjects }, deadline);
}

/** Takes back what an earlier deploy left for these nodes, since it may no longer be wanted. */
export async function deleteUpdates(client: ApiClient, names: readonly string[], deadline: number): Promise<void> {
  const headers = { accept: "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1" };
  const offers = await retrying(deadline, (options) => client.list<KubeObject>(OFFERS, { ...options, headers }));
  for (const { name } of offers.map(({ metadata }) => metadata)) {
    if (names.includes(name)) await deleteObject(client, `${OFFERS}/${name}`, deadline);
  }
}

/** The time, unless whoever made the node's present set had a clock that ran ahead. */
function serialAfter(reported: string | undefined): number {
  return Math.max(Date.now(), Number(reported) < MAX_SERIAL ? Math.floor(Number(reported)) + 1 : 0);
}

/** What update.sh or agent.sh last said about this offer. */
function answerTo(serial: number, node: Node | undefined): { state?: string; detail: string } {
  const [state, about, ...words] = node?.metadata.annotations?.[ANNOTATIONS.update]?.split(" ") ?? [];
  return about === String(serial) ? { state, detail: oneLine(words.join(" ")) } : { detail: "" };
}

export class NodeConfigPublisher {
  private readonly lastSerials = new Map<string, number>();

  constructor(
    private readonly client: ApiClient,
    private readonly secrets: WorkerSecrets,
    private readonly options: StepOptions,
  ) {}

  /** Leaves a set for a node to find whenever it is back. Gives its serial. */
  async publish(offer: Omit<NodeConfigUpdate, "serial">, reportedSerial: string | undefined): Promise<number> {
    const name = offer.set.node;
    const serial = Math.max(serialAfter(reportedSerial), (this.lastSerials.get(name) ?? 0) + 1);
    this.lastSerials.set(name, serial);
    const secret = {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name },
      data: encryptAndSign({ ...offer, serial }, this.secrets),
    };
    await applyObject(this.client, `${OFFERS}/${name}`, secret, this.options.deadline);
    return serial;
  }

  /** Returns once the node has downloaded, or runs, the set. Throws with the cause that the node gives. */
  async deliver(offer: Omit<NodeConfigUpdate, "serial">): Promise<void> {
    const name = offer.set.node;
    try {
      await this.follow(offer);
    } finally {
      // Left there, it could be taken up later, while another node is out.
      await deleteObject(this.client, `${OFFERS}/${name}`, Date.now() + CLEAN_UP_MS).catch(() => undefined);
    }
  }

  private async follow(offer: Omit<NodeConfigUpdate, "serial">): Promise<void> {
    const { set, install } = offer;
    const log = withoutRepeats(this.options.log);
    let lastHeard = "it has not answered; see journalctl -u kube-cluster-agent on the node";
    let serial = await this.publish(offer, (await this.read(set))?.metadata.annotations?.[ANNOTATIONS.serial]);

    while (Date.now() < this.options.deadline) {
      await sleep(PAUSE_MS);
      const node = await this.read(set).catch((error: unknown) => {
        if (!isApiError(error)) throw error;
        throw new Error(`the API does not answer (${error.reason}); before that: ${lastHeard}`);
      });
      const { [ANNOTATIONS.serial]: runs, [ANNOTATIONS.revision]: revision } = node?.metadata.annotations ?? {};
      const { state, detail } = answerTo(serial, node);
      const newerSerial = state === "refused" ? /^it is older than (\d+)$/.exec(detail)?.[1] : undefined;
      if (newerSerial) serial = await this.publish(offer, newerSerial);
      else if (state === "refused") throw new Error(`it refused its file set: ${detail}`);
      else if (state === "failed") throw new Error(detail);
      else if (install ? runs === String(serial) && revision === set.revision : state === "prepared") return;
      else if (detail) log(`${set.node}: ${(lastHeard = detail).split(" | ").at(-1)}`);
    }
    throw new Error(`time ran out; last heard: ${lastHeard}`);
  }

  private read({ node }: NodeConfig): Promise<Node | undefined> {
    return retrying(this.options.deadline, (options) => this.client.find<Node>(nodePath(node), options));
  }
}
