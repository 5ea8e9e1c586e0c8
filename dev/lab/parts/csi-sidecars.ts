import { join } from "node:path";
import { ADD_ON_MODULES, buildAddOns } from "../build/add-on-module";
import { cached, type Log } from "../build/cache";
import { type Part, partFolder } from "./part";

const { attacher, provisioner, snapshotter, resizer, registrar, probe } = ADD_ON_MODULES;

/** The tags are those that the cloud provider's manifests name. */
const SIDECARS = [
  { name: "csi-attacher", module: attacher, tags: ["v4.10.0"] },
  { name: "csi-provisioner", module: provisioner, tags: ["v5.3.0"] },
  { name: "csi-snapshotter", module: snapshotter, tags: ["v8.3.0", "v8.4.0"] },
  { name: "csi-resizer", module: resizer, tags: ["v1.14.0"] },
  { name: "csi-node-driver-registrar", module: registrar, tags: ["v2.15.0"] },
  { name: "livenessprobe", module: probe, tags: ["v2.17.0"] },
];

export async function csiSidecars(log: Log): Promise<Part> {
  const packages = SIDECARS.map(({ name, module }) => `${module.path}/cmd/${name}`);
  const recipe = { name: "csi-sidecars", sources: ["build/add-on-module.ts"], inputs: packages };
  const bin = await cached(recipe, log, (directory) => buildAddOns(directory, packages));
  const images = SIDECARS.map(({ name, tags }) => ({
    tags: tags.map((tag) => `registry.k8s.io/sig-storage/${name}:${tag}`),
    entrypoint: [`/${name}`],
    files: { [`/${name}`]: join(bin, name) },
  }));
  return { folder: await partFolder({ name: "csi-sidecars", sources: [] }, log, images) };
}
