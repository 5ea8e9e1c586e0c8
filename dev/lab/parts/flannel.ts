import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../tools";
import { goModule, goModules } from "../../tools/go";
import { ADD_ON_MODULES, buildAddOns } from "../build/add-on-module";
import { cached, type Log, removeTree } from "../build/cache";
import { IPTABLES } from "../build/images";
import type { Image } from "../build/layers";
import { type Part, partFolder } from "./part";

const MODULE = ADD_ON_MODULES.flannel;
const MANIFEST = "Documentation/kube-flannel.yml";

// The Go module proxy does not have flannel-io/cni-plugin. This is the last release of the code that it was forked from.
// The newer CNI library makes it accept the manifest's cniVersion.
const CNI_PLUGIN = {
  modules: { "github.com/containernetworking/plugins": "v0.9.1", "github.com/containernetworking/cni": "v1.1.2" },
  programs: { "cni-plugin": "github.com/containernetworking/plugins/plugins/meta/flannel" },
};

export async function flannel(log: Log): Promise<Part> {
  const recipe = { name: "flannel", sources: ["build/add-on-module.ts"], inputs: [JSON.stringify(CNI_PLUGIN)] };
  const bin = await cached(recipe, log, build);
  const images: Image[] = [
    {
      tags: [`ghcr.io/flannel-io/flannel:${MODULE.version}`],
      files: { "/opt/bin/flanneld": join(bin, "flannel"), "/opt/bin/install-conf": join(bin, "install_conf") },
      debian: IPTABLES,
    },
    { tags: ["ghcr.io/flannel-io/flannel-cni-plugin:v1.9.1-flannel3"], files: { "/flannel": join(bin, "cni-plugin") } },
  ];
  const folder = await partFolder({ name: "flannel", sources: [] }, log, images, (mirror) => {
    const target = join(mirror, "raw.githubusercontent.com/flannel-io/flannel", MODULE.version, MANIFEST);
    return run("install", ["-D", join(bin, "manifest"), target]);
  });
  return { folder, props: { cni: { type: "flannel", version: MODULE.version.slice(1) } } };
}

async function build(bin: string): Promise<void> {
  const copy = join(bin, "source");
  await run("cp", ["-r", "--no-preserve=mode", (await goModule(MODULE)).directory, copy]);
  // Two backends that we do not use are left out. One needs an SDK that the proxy lacks, and the other needs cgo.
  const main = join(copy, "main.go");
  await writeFile(main, (await readFile(main, "utf8")).replace(/^.*backend\/(tencentvpc|udp)"$/gm, ""));
  await buildAddOns(bin, [MODULE.path, `${MODULE.path}/cmd/install_conf`], { [MODULE.path]: "../source" });
  await goModules(CNI_PLUGIN).install(bin);
  await rename(join(copy, MANIFEST), join(bin, "manifest"));
  await removeTree(copy);
}
