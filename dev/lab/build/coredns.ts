import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ADD_ON_MODULES, buildAddOns } from "./add-on-module";
import { cached, type Log } from "./cache";

const { path } = ADD_ON_MODULES.coredns;

/** Those of kubeadm's Corefile. The others bring the SDKs of several clouds, which take minutes to compile. */
const PLUGINS = [
  "cache",
  "errors",
  "forward",
  "health",
  "kubernetes",
  "loadbalance",
  "loop",
  "metrics",
  "ready",
  "reload",
];

export async function corednsProgram(log: Log): Promise<string> {
  const imports = PLUGINS.map((name) => `import _ "${path}/plugin/${name}"`);
  const main = ["package main", `import "${path}/coremain"`, ...imports, "func main() { coremain.Run() }"].join("\n");
  const recipe = { name: "coredns", sources: ["build/add-on-module.ts"], inputs: [main] };
  const bin = await cached(recipe, log, async (directory) => {
    await mkdir(join(directory, "module/coredns"), { recursive: true });
    await writeFile(join(directory, "module/coredns/main.go"), main);
    await buildAddOns(directory, ["./coredns"]);
  });
  return join(bin, "coredns");
}
