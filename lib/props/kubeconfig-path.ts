// The checks of `kubeconfigPath`. The file is written only after the servers exist, which is late for an error.
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { holdsOtherData } from "../kube/own-kubeconfig";
import { hasToken } from "../util/tokens";
import { problem, type PropProblem } from "./problems";

const expanded = (path: string): string => path.replace(/^~(?=[/\\])/, homedir);

function isFolderOrBelowFile(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOTDIR";
  }
}

export function kubeconfigPathProblems(path: string | undefined): PropProblem[] {
  // The trailing slash is removed, because the file is written without it.
  if (path === undefined || !isFolderOrBelowFile(expanded(path).replace(/(?<=.)\/$/, ""))) return [];
  return [problem("kubeconfigPath", `"${path}" is a folder, or lies below a file; give the path of a file`)];
}

export function* kubeconfigPathWarnings(path: string | undefined): Iterable<string> {
  if (path === undefined || hasToken(path)) return;
  const start = `kubeconfigPath: "${path}"`;
  if (/^(\$|%\w+%|~(?![/\\]))/.test(path))
    yield `${start} is taken literally, because only a leading "~/" is expanded; write it that way, or use process.env`;
  else if (path.endsWith("/")) yield `${start} ends with a slash, but names the file itself; add the file's name`;
  if (holdsOtherData(expanded(path)))
    yield `${start} holds other data, which a deploy replaces after it saves a copy beside it; give this cluster its own file`;
}
