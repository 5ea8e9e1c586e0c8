import { existsSync, readFileSync } from "node:fs";
import type { OpenStackClusterProps } from "cdktf-kube-cluster";

type Site = Omit<OpenStackClusterProps, "name" | "nodePools" | "highAvailability">;

const FILE = "site.json";

/** What differs from one cloud to the next. Put your own values into site.json, beside cdktf.json. */
export const site: Site = {
  version: "1.36",
  image: "flatcar-stable",
  flavor: "m1.medium",
  network: { externalNetwork: "public" },
  cni: { type: "flannel" },
  serverUpdates: "roll",
  ...(existsSync(FILE) && (JSON.parse(readFileSync(FILE, "utf8").replace(/^\uFEFF/, "")) as Partial<Site>)),
};
