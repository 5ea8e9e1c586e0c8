import { realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { App, TerraformStack, Token } from "cdktf";
import type { Construct } from "constructs";
import { expr } from "./expression";

const isExpanded = (path: string): boolean => Token.isUnresolved(path) || /^~[/\\]/.test(path);
const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** Makes a user's path absolute, because Terraform runs in the synthesized stack's directory and not in the user's. */
export function userPath(path: string): string {
  return isExpanded(path) ? expr`pathexpand(${path})` : resolve(path);
}

/**
 * Returns an expression for a user's path that the state will store. A path within the app's folder becomes relative to
 * the stack's, so that it is the same in every checkout. It stays absolute if the synthesized stack has been moved.
 */
export function portablePath(scope: Construct, path: string): string {
  if (isExpanded(path) || (isAbsolute(path) && !path.startsWith(process.cwd() + sep))) return expr`${userPath(path)}`;
  const stackFolder = join(realpathSync(App.of(scope).outdir), "stacks", TerraformStack.of(scope).node.id);
  const fromStack = (target: string): string => withSlashes(relative(stackFolder, resolve(target)));
  // The second test holds in another checkout too, where a colleague may be applying a saved plan.
  const isInApp = expr`abspath(${fromStack(path)}) == ${withSlashes(resolve(path))} || fileexists(${fromStack("cdktf.json")})`;
  return expr`${isInApp} ? ${fromStack(path)} : ${resolve(path)}`;
}
