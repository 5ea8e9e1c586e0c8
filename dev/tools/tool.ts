import { join } from "node:path";
import { TOOLS } from "./catalogue";
import { goProgram } from "./go";
import { installPackage } from "./package";
import { suitableProgramOnPath } from "./path";

export type ToolName = keyof typeof TOOLS | "go";

export const TOOL_NAMES = ["go", ...Object.keys(TOOLS)] as readonly ToolName[];

const located = new Map<ToolName, Promise<string>>();

/** The absolute path of a program: from PATH when its version is good, else installed into the cache. */
export function tool(name: ToolName): Promise<string> {
  const program = located.get(name) ?? locate(name);
  located.set(name, program);
  return program;
}

async function locate(name: ToolName): Promise<string> {
  if (name === "go") return goProgram();
  const onPath = await suitableProgramOnPath(name, TOOLS[name].onPath);
  return onPath ?? join(await installPackage(TOOLS[name].package), "bin", name);
}
