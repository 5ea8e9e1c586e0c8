import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 2_000;
const ABANDONED_AFTER_MS = 30_000;
const RETRY_MS = 200;

/**
 * Runs `work` in one process at a time. The holder shows that it lives by a heartbeat,
 * because a process id means nothing across the lab's PID namespaces.
 */
export async function withLock<T>(lock: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(lock), { recursive: true });
  while (!tryAcquire(lock)) await sleep(RETRY_MS);
  const heartbeat = setInterval(() => {
    mkdirSync(lock, { recursive: true });
    utimesSync(lock, new Date(), new Date());
  }, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(lock, { recursive: true, force: true });
  }
}

function tryAcquire(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Date.now() - held.mtimeMs > ABANDONED_AFTER_MS) rmSync(lock, { recursive: true, force: true });
    return false;
  }
}
