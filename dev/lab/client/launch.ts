import { spawn } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import type { Socket } from "node:net";
import { labCache, LOCK_FILE, RUNTIME_DIRECTORY, source, statePath } from "../paths";
import type { Assets } from "../protocol";
import { until } from "../until";
import { post } from "./control";

const LOCK_IS_HELD = 99;

/** Starts the lab and waits for it. False if another process got there first. */
export async function launch(assets: Assets, keep: boolean): Promise<boolean> {
  mkdirSync(RUNTIME_DIRECTORY, { recursive: true, mode: 0o700 });
  const logFile = labCache("lab.log");
  const log = openSync(logFile, "a");
  const lock = ["--wait", "1", "--conflict-exit-code", `${LOCK_IS_HELD}`, "--no-fork", LOCK_FILE];
  const hold = [RUNTIME_DIRECTORY, labCache(), keep ? "detached" : "tied", process.execPath, JSON.stringify(assets)];
  // In a session of its own, so that Ctrl-C ends the starter and leaves the clean-up to run.
  const child = spawn("flock", [...lock, "bash", source("supervisor/hold.sh"), ...hold], {
    cwd: source(),
    detached: true,
    stdio: [keep ? "ignore" : "pipe", log, log],
    env: { PATH: process.env.PATH, LANG: "C.UTF-8" },
  });
  closeSync(log);
  child.unref();
  (child.stdin as Socket | null)?.unref();

  const outcome = await until("the lab to start", 660_000, async () => {
    if (child.exitCode === LOCK_IS_HELD) return "lost";
    if (child.exitCode !== null || child.signalCode !== null) {
      throw new Error(`The lab did not start. Logs are in ${labCache("last-logs")}.\n${readFileSync(logFile, "utf8")}`);
    }
    return (await post("status", []))?.resume() && "answered";
  });
  return outcome === "answered" && ownsLab(child.pid);
}

// Another starter's lab may answer while this one still waits for the lock.
function ownsLab(pid: number | undefined): boolean {
  return readFileSync(statePath("holder"), "utf8").trim() === String(pid);
}
