import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { tryRun } from "../../tools";
import { CONTROL_SOCKET, LOCK_FILE } from "../paths";
import type { Control } from "../protocol";
import { until } from "../until";

/** Whether a lab runs, starts or is cleaning up. */
export async function labIsThere(): Promise<boolean> {
  const held = 99;
  return (
    (await tryRun("flock", ["--nonblock", "--shared", "--conflict-exit-code", `${held}`, LOCK_FILE, "true"]))
      .exitCode === held
  );
}

/** Calls the supervisor, waiting for it while the lab starts or reloads. */
export async function call<Method extends keyof Control>(
  method: Method,
  ...args: Parameters<Control[Method]>
): Promise<Awaited<ReturnType<Control[Method]>>> {
  const reply = await until("the lab to answer", 600_000, async () => {
    const answer = await post(method, args);
    if (!answer && !(await labIsThere())) throw new Error("The lab is not running.");
    return answer;
  });
  const body = await text(reply);
  if (reply.statusCode !== 200) throw new Error(body);
  return JSON.parse(body) as Awaited<ReturnType<Control[Method]>>;
}

/** Undefined if nothing listens. */
export async function post(method: keyof Control, args: readonly unknown[]): Promise<IncomingMessage | undefined> {
  const outgoing = request({ socketPath: CONTROL_SOCKET, method: "POST", path: `/${method}`, agent: false });
  outgoing.on("error", () => undefined).end(JSON.stringify(args));
  try {
    return ((await once(outgoing, "response")) as [IncomingMessage])[0];
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
