import { readFileSync } from "node:fs";

/** This process's peak resident memory. The one in getrusage would include the parent's memory at the fork. */
export function peakMegabytes(): number {
  const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
  return Math.round((kibibytes * 1024) / 1e6);
}
