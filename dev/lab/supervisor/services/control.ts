import { json } from "node:stream/consumers";
import { CONTROL_SOCKET } from "../../paths";
import type { Control } from "../../protocol";
import { listen } from "./listen";

/** Serves `POST /<method>` with the arguments as a JSON array. A Unix socket is reachable from every namespace. */
export async function serveControl(control: Control): Promise<void> {
  const methods = control as unknown as Record<string, ((...args: unknown[]) => Promise<unknown>) | undefined>;
  await listen({ path: CONTROL_SOCKET }, async (request, response) => {
    const method = methods[request.url?.slice(1) ?? ""];
    if (!method) throw new Error(`The running lab has no call ${request.url ?? ""}. Reload it.`);
    const result = await method(...((await json(request)) as unknown[]));
    response.end(JSON.stringify(result ?? null));
  });
}
