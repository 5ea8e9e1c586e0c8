import { join } from "node:path";
import { TRAEFIK_IMAGE } from "../../../lib/addons/ingress";
import { installPackage } from "../../tools/package";
import { conda } from "../../tools/package-managers";
import type { Log } from "../build/cache";
import { type Part, partFolder } from "./part";

/** conda-forge's patch release of Traefik, under the tag that the library asks for. */
export async function traefik(log: Log): Promise<Part> {
  const advice = "Put micromamba on PATH: Traefik comes from conda-forge.";
  const installed = await installPackage({ id: "traefik-3.7.1", sources: [conda(["traefik=3.7.1"])], advice });
  const image = {
    tags: [TRAEFIK_IMAGE],
    entrypoint: ["/traefik"],
    files: { "/traefik": join(installed, "bin/traefik") },
  };
  return { folder: await partFolder({ name: "traefik", sources: [] }, log, [image]) };
}
