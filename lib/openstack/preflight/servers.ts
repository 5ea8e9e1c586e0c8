// Checks that each pool's servers can be created and can boot.
import { ignoring } from "../../http/errors";
import { UUID } from "../../util/uuid";
import type { OpenStack, Resource } from "../api";
import { ID_KEY } from "../ownership/owners";
import { clusterServers } from "../server-states";
import { byNameOrId, type Check, type Flavor, missingAmong } from "./context";
import type { Given, PoolDemand } from "./demand";
import { type Image, unmetNeeds } from "./image-fit";

export const checkFlavors: Check = async ({ cloud, demand: { pools }, flavors }) => {
  const all = await flavors;
  const asked = pools.map(({ flavor }) => flavor);
  // By default Nova lets only an admin boot such a flavor from an image.
  const diskless = pools.flatMap(({ flavor, bootGiB, count }) =>
    flavor && count > 0 && !bootGiB && byNameOrId(all, flavor.value)?.disk === 0 && !cloud.roles.includes("admin")
      ? [`${flavor.prop}: "${flavor.value}" has no disk; set bootVolume, such as { sizeGiB: 20 }`]
      : [],
  );
  return [...missingAmong(all, "flavor", asked), ...diskless];
};

/** Like the provider, takes the newest active image of a name. */
export async function findImage(cloud: OpenStack, text: string): Promise<Image | undefined> {
  if (UUID.test(text)) return cloud.request<Image>("image", "GET", `/images/${text}`).catch(ignoring("not-found"));
  const query = new URLSearchParams({ name: text, sort: "created_at:desc" }).toString();
  const { images } = await cloud.request<{ images: Image[] }>("image", "GET", `/images?${query}`);
  return images.find(({ status }) => status === "active") ?? images[0];
}

/** A large cloud has hundreds of images, so only those that could boot a node are offered. The newest comes first. */
export async function listNodeImages(cloud: OpenStack): Promise<Image[]> {
  const query = { limit: "1000", status: "active", sort: "created_at:desc" };
  const all = await cloud.list<Image>("image", "/images", "images", query);
  return all.filter(({ name }) => /flatcar|coreos|fcos/i.test(name ?? ""));
}

function* fitProblems(pool: PoolDemand, { prop, value }: Given, image: Image, flavor?: Flavor): Iterable<string> {
  if (image.status !== "active") yield `${prop}: "${value}" is ${image.status}; give an active image`;
  if (!flavor || !pool.flavor || pool.count === 0) return;
  const ofFlavor = `${pool.flavor.prop}: "${pool.flavor.value}" has`;
  const disk = pool.bootGiB ?? flavor.disk;
  const { ramMiB, diskGiB } = unmetNeeds(image, flavor.ram, disk);
  if (ramMiB) yield `${ofFlavor} ${flavor.ram} MiB, but the image "${value}" needs ${ramMiB}; use a larger flavor`;
  if (!diskGiB) return;
  yield pool.bootGiB
    ? `${pool.prop}.bootVolume.sizeGiB: ${disk} is too small for the image "${value}"; give at least ${diskGiB}`
    : `${ofFlavor} a disk of ${disk} GiB, but the image "${value}" needs ${diskGiB}; use a larger flavor, or set bootVolume`;
}

export const checkImages: Check = async ({ cloud, demand: { pools }, flavors }) => {
  const texts = [...new Set(pools.flatMap(({ image }) => image?.value ?? []))];
  const images = new Map(await Promise.all(texts.map(async (text) => [text, await findImage(cloud, text)] as const)));
  const sizes = await flavors.catch(() => []);
  const unfit = pools.flatMap((pool) => {
    const image = images.get(pool.image?.value ?? "");
    return image && pool.image ? [...fitProblems(pool, pool.image, image, byNameOrId(sizes, pool.flavor?.value))] : [];
  });
  const missing = pools.map(({ image }) => image).filter((image) => image && !images.get(image.value));
  if (missing.length === 0) return unfit;
  return [...missingAmong(await listNodeImages(cloud), "Flatcar or Fedora CoreOS image", missing), ...unfit];
};

export async function availableZones(cloud: OpenStack, service: "compute" | "volume"): Promise<Resource[]> {
  type Zone = { readonly zoneName: string; readonly zoneState: { readonly available: boolean } };
  const zones = await cloud.list<Zone>(service, "/os-availability-zone", "availabilityZoneInfo");
  return zones.filter(({ zoneState }) => zoneState.available).map(({ zoneName }) => ({ id: zoneName }));
}

export const checkZones: Check = async ({ cloud, demand: { pools } }) => {
  // Nova also accepts `zone:host`, and `:host` for the default zone.
  const asked = pools.flatMap(({ zones }) =>
    zones.map(({ prop, value }) => ({ prop, value: value.split(":")[0] ?? "" })),
  );
  const named = asked.filter(({ value }) => value !== "");
  return named.length === 0 ? [] : missingAmong(await availableZones(cloud, "compute"), "compute zone", named);
};

/** The cloud controller finds a node's server by its name, and initializes no node whose name two servers have. */
export const checkClusterName: Check = async ({ cloud, demand: { name, hasCloudController }, existing }) => {
  if (existing || !hasCloudController) return [];
  const servers = await clusterServers(cloud, name);
  const id = servers.flatMap(({ tags = [] }) => tags).find((tag) => tag.startsWith(`${ID_KEY}=`));
  if (id === undefined) return [];
  const fix =
    "if you renamed its stack, undo that or rename the state too. If its state is lost, see `kube-cluster import`. " +
    "For a second cluster, use another name";
  return [`name: the project already has a cluster "${name}" (${id}); ${fix}`];
};
