import { isApiError } from "../../http/errors";
import type { ApiClient, Pod } from "../../kube";
import { InputError } from "../../util/input-error";
import { isMirrorPod, isReady } from "../objects/nodes-and-pods";
import { saveSnapshot, type SnapshotFile } from "./snapshot-file";
import { snapshotOf } from "./snapshot-stream";

export interface Backup extends SnapshotFile {
  readonly node: string;
}

export async function backUp(client: ApiClient, path: string, log: (line: string) => void): Promise<Backup> {
  const query = { labelSelector: "component=etcd,tier=control-plane" };
  const members = (await client.list<Pod>("/api/v1/namespaces/kube-system/pods", { query }))
    // Trust only static pods, because any other pod could have the same labels.
    .filter(isMirrorPod)
    .sort((a, b) => Number(isReady(b)) - Number(isReady(a)));
  if (members.length === 0) throw new Error(`${client.host} has no etcd pod; check that this library made the cluster`);

  for (const { metadata, spec } of members) {
    try {
      return { ...(await saveSnapshot(path, snapshotOf(client, metadata.name))), node: spec?.nodeName ?? "" };
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (isApiError(error, "forbidden")) {
        throw new Error(`a backup needs pods/exec and pods/portforward in kube-system: ${error.reason}`);
      }
      log(`${metadata.name} gave no snapshot: ${isApiError(error) ? error.reason : (error as Error).message}`);
    }
  }
  throw new Error("no etcd member gave a whole snapshot, so nothing was saved");
}
