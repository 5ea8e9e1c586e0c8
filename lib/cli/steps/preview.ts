import { isApiError } from "../../http/errors";
import type { PlannedNodes } from "../../model/managed-nodes";
import { nodesOf } from "../../model/node-group";
import type { Queries } from "../../model/steps";
import { listNodes, previewDeploy, previewOffline } from "../../operations/preview/preview";
import { lookForRecord } from "../../operations/status/status";
import { connectCloud } from "./clouds";
import { connect } from "./connect";

const NOTES_MS = 30_000;

async function linesFor({
  login,
  groups,
  cloud,
  ...rest
}: NonNullable<Queries["preview"]["planned"]>): Promise<string[]> {
  const planned: PlannedNodes = {
    ...rest,
    nodes: nodesOf(groups),
    pools: groups.flatMap(({ common }) => common.pool ?? []),
  };
  const client = connect(login);
  try {
    const { record, wasAnswered } = await lookForRecord(client);
    if (!wasAnswered) return previewOffline(planned);
    if (!record) return [];
    const notices: string[] = [];
    // The one write of any plan. A destroy plans too, and this is its only chance to ask the cluster.
    if (record.deleting) {
      await (
        await connectCloud(cloud)
      )?.refreshDestroy(client, { deadline: Date.now() + NOTES_MS, log: (line) => void notices.push(line) });
    }
    const nodes = await listNodes(client).catch((error: unknown) => {
      if (!isApiError(error)) throw error;
    });
    return [...notices, ...(nodes ? previewDeploy(planned, { record, nodes }) : previewOffline(planned))];
  } finally {
    client.close();
  }
}

export async function preview({ planned }: Queries["preview"]): Promise<Record<string, string>> {
  const lines = planned ? await linesFor(planned) : [];
  const title = `What this deploy does to the running cluster "${planned?.clusterName ?? ""}":`;
  return { text: lines.length > 0 ? [title, ...lines].join("\n\n") : "" };
}
