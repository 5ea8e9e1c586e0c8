import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import type { HttpOptions, HttpReply } from "../types";

/** One request on a connection of its own, so that a load balancer chooses afresh each time. */
export async function fetchOnce(
  url: string,
  { method, headers, body, timeoutMs = 60_000 }: HttpOptions,
): Promise<HttpReply> {
  const outgoing = request(url, { method, headers, agent: false, signal: AbortSignal.timeout(timeoutMs) });
  outgoing.on("error", () => undefined).end(body);
  const [reply] = (await once(outgoing, "response")) as [IncomingMessage];
  const replyHeaders = Object.fromEntries(Object.entries(reply.headers).map(([name, value]) => [name, String(value)]));
  return { status: reply.statusCode ?? 0, headers: replyHeaders, body: await text(reply) };
}
