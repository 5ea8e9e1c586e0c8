import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { until } from "../until";

/** The start time keeps a recycled id from being taken for the process. */
export interface ProcessHandle {
  readonly pid: number;
  readonly startTime: string;
}

/** Starts a process that outlives a reload of the supervisor. */
export function startProcess(command: readonly string[], logFile: string, env: NodeJS.ProcessEnv = {}): ProcessHandle {
  const [program = "", ...args] = command;
  const log = openSync(logFile, "a");
  const child = spawn(program, args, {
    stdio: ["ignore", log, log],
    detached: true,
    env: { PATH: process.env.PATH, ...env },
  });
  closeSync(log);
  child.on("error", (error) => console.error(error)).unref();
  if (child.pid === undefined) throw new Error(`Cannot start ${program}`);
  return { pid: child.pid, startTime: startTimeOf(child.pid) ?? "" };
}

export function isAlive({ pid, startTime }: ProcessHandle): boolean {
  return startTimeOf(pid) === startTime;
}

export async function killProcess(handle: ProcessHandle): Promise<void> {
  if (isAlive(handle)) killIfThere(handle.pid);
  await until(`process ${handle.pid} to end`, 30_000, () => !isAlive(handle), 10);
}

export function killIfThere(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

export function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

function startTimeOf(pid: number): string | undefined {
  const fields = readIfThere(`/proc/${pid}/stat`)
    ?.replace(/^.*\) /s, "")
    .split(" ");
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}
