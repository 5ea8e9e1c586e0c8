import { resolve } from "node:path";
import { Token } from "cdktf";
import { expr } from "./expression";

/** Makes a user's path absolute, because Terraform runs in the synthesized stack's directory and not in the user's. */
export function userPath(path: string): string {
  if (Token.isUnresolved(path) || /^~[/\\]/.test(path)) return expr`pathexpand(${path})`;
  return resolve(path);
}
