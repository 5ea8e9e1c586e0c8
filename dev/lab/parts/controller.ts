// The images of the controller's pod. No registry serves cluster-autoscaler's source, so its image is a stand-in that
// only waits. Tests run grpcurl in it, and make the autoscaler's calls themselves.
import { basename, join } from "node:path";
import { NODE_IMAGE } from "../../../lib/addons/controller/pod";
import { run } from "../../tools";
import { TOOLS } from "../../tools/catalogue";
import { installPackage } from "../../tools/package";
import { conda } from "../../tools/package-managers";
import type { Log } from "../build/cache";
import type { Image } from "../build/layers";
import { AUTOSCALER_STAND_IN } from "../constants";
import { source } from "../paths";
import { type Part, partFolder } from "./part";

/** conda-forge's build, which finds its libraries beside its own folder. */
async function nodeImage(): Promise<Image> {
  const installed = await installPackage(TOOLS.node.package);
  const program = join(installed, "bin/node");
  const libraries = ((await run("ldd", [program])).stdout.match(/(?<==> )\S+/g) ?? []).filter((path) =>
    path.startsWith(installed),
  );
  const files = Object.fromEntries(libraries.map((path) => [`/usr/local/lib/${basename(path)}`, path]));
  return { tags: [NODE_IMAGE], files: { "/usr/local/bin/node": program, ...files } };
}

export async function controller(log: Log): Promise<Part> {
  const advice = "Put micromamba on PATH: grpcurl comes from conda-forge.";
  const grpcurl = await installPackage({ id: "grpcurl-1.9.3", sources: [conda(["grpcurl=1.9.3"])], advice });
  const standIn = {
    tags: [AUTOSCALER_STAND_IN],
    files: {
      "/cluster-autoscaler": source("node/images/pause.sh"),
      "/usr/local/bin/grpcurl": join(grpcurl, "bin/grpcurl"),
    },
  };
  return { folder: await partFolder({ name: "controller", sources: [] }, log, [await nodeImage(), standIn]) };
}
