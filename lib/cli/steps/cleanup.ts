import type { Actions } from "../../model/steps";
import { cleanUp } from "../../openstack/destroy/cleanup";
import { readStateContents } from "../../tfstate/state-contents";
import { log } from "../log";

export async function cleanup({ ownId, timeoutMs, ...request }: Actions["cleanup"]): Promise<void> {
  await cleanUp(request, { deadline: Date.now() + timeoutMs, log, readState: () => readStateContents(ownId) });
}
