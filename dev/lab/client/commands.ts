import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { statePath } from "../paths";
import type { ExecOptions, RunResult } from "../types";

export type CommandLine = readonly [program: string, ...args: string[]];

/** Runs a program of the host with the outside's network and name server. Every step execs, so the pid is its own. */
export function outsideCommand(labPid: number, command: readonly string[]): CommandLine {
  const withResolver = '{ [ ! -e /etc/resolv.conf ] || mount --bind "$0" /etc/resolv.conf; } && exec "$@"';
  const privateMounts = ["unshare", "--mount", "--propagation", "slave"];
  return [
    "nsenter",
    "--target",
    `${labPid}`,
    "--net",
    ...privateMounts,
    "sh",
    "-c",
    withResolver,
    statePath("resolv.conf"),
    ...command,
  ];
}

/** Goes through the lab's namespaces, because only there does `initPid` name the server's systemd. */
export function serverCommand(labPid: number, initPid: number, command: readonly string[]): CommandLine {
  const intoServer = [
    "nsenter",
    "--target",
    `${initPid}`,
    "--mount",
    "--uts",
    "--ipc",
    "--net",
    "--pid",
    "--root",
    "--wd",
  ];
  const environment = ["env", "-i", "PATH=/usr/sbin:/usr/bin:/opt/bin", "HOME=/root"];
  return ["nsenter", "--target", `${labPid}`, "--mount", "--pid", ...intoServer, ...environment, ...command];
}

/** The host's environment without what points at another cloud, cluster or proxy. */
export function hostEnvironment(): NodeJS.ProcessEnv {
  const foreign = /^(OS_.*|KUBECONFIG|KUBE_CONFIG_PATHS?|(https?|all|no)_proxy)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name)));
}

export function exitStatus(code: number | null, signal: NodeJS.Signals | null): number {
  return code ?? 128 + (signal ? constants.signals[signal] : 0);
}

/** Collects what a child prints. It must lead a process group for a timeout to end its children too. */
export async function finish(
  child: ChildProcessWithoutNullStreams,
  label: string,
  options: ExecOptions,
): Promise<RunResult> {
  const { input, check = true, timeoutMs, onOutput } = options;
  const captured = { stdout: "", stderr: "", output: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      captured[stream] += text;
      captured.output += text;
      onOutput?.(text);
    });
  }
  child.stdin.on("error", () => undefined).end(input);
  const timer = timeoutMs === undefined ? undefined : setTimeout(() => killGroup(child), timeoutMs);
  const ended = (await once(child, "close").finally(() => clearTimeout(timer))) as Parameters<typeof exitStatus>;
  const code = exitStatus(...ended);
  if (check && code !== 0) throw new Error(`${label} exited with ${code}:\n${captured.output}`);
  return { code, ...captured };
}

function killGroup(child: ChildProcessWithoutNullStreams): void {
  try {
    if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
  } catch {
    child.kill("SIGKILL");
  }
}
