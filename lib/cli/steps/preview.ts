import { isApiError, orApiError } from "../../http/errors";
import { retrying } from "../../kube";
import type { PlannedNodes } from "../../model/managed-nodes";
import { nodesOf } from "../../model/node-group";
import type { Queries } from "../../model/steps";
import { listNodes } from "../../operations/objects/nodes-and-pods";
import { previewDeploy, previewOffline } from "../../operations/preview/preview";
import { lookForRecord } from "../../operations/status/status";
import { connectCloud } from "./clouds";
import { asOwnAdmin } from "./own-admin";
import { connect } from "./request";

const LIST_MS = 10_000;
const REFRESH_MS = 30_000;

async function linesFor(request: NonNullable<Queries["preview"]["planned"]>): Promise<string[]> {
  const { login, groups, scaledGroups = [], cloud, ...rest } = request;
  const planned: PlannedNodes = {
    ...rest,
    nodes: nodesOf(groups),
    scaledNodes: nodesOf(scaledGroups),
    pools: groups.flatMap(({ common }) => common.pool ?? []),
  };
  const client = connect(asOwnAdmin(login, planned.model));
  try {
    const { record, wasAnswered } = await lookForRecord(client);
    if (!wasAnswered) return previewOffline(planned);
    if (!record) return [];
    const notices: string[] = [];
    // This writes during a plan, because a destroy also plans first, and has no later chance to query the cluster.
    if (record.deleting && cloud?.frozen) {
      const connection = await connectCloud(cloud);
      await connection?.refreshDestroy(client, {
        deadline: Date.now() + REFRESH_MS,
        log: (line) => void notices.push(line),
      });
    }
    const nodes = await orApiError(retrying(Date.now() + LIST_MS, (options) => listNodes(client, options)));
    return [...notices, ...(isApiError(nodes) ? previewOffline(planned) : previewDeploy(planned, { record, nodes }))];
  } finally {
    client.close();
  }
}

export async function preview({ planned }: Queries["preview"]): Promise<Record<string, string>> {
  const lines = planned ? await linesFor(planned) : [];
  const title = `What this deploy does to the running cluster "${planned?.clusterName ?? ""}":`;
  return { text: lines.length > 0 ? [title, ...lines].join("\n\n") : "" };
}
