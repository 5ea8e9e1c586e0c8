import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives something other than undefined or false, and returns that. */
export async function until<Value>(
  what: string,
  timeoutMs: number,
  probe: () => Promise<Value | undefined | false> | Value | undefined | false,
  intervalMs = 200,
): Promise<Value> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await probe();
    if (value !== undefined && value !== false) return value;
    if (Date.now() > deadline) throw new Error(`Timed out after ${timeoutMs / 1000} s waiting for ${what}.`);
    await sleep(intervalMs);
  }
}
