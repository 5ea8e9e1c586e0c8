// What Nova and Glance say of a test's servers.
import type { LabApp } from "./lab-app";
import { read } from "./probes";

export async function imageNamed(app: LabApp, name: string): Promise<string> {
  const [{ id }] = (await read(app.project, "image", `/v2/images?name=${name}`)) as [{ id: string }];
  return id;
}

interface Listed {
  name: string;
  status: string;
  image: { id: string } | "";
  flavor: { original_name: string };
}

export async function novaServers(
  app: LabApp,
): Promise<{ name: string; status: string; image: string; flavor: string }[]> {
  const { servers } = await app.project.request<{ servers: Listed[] }>("compute", "GET", "/servers/detail");
  return servers
    .map(({ name, status, image, flavor }) => ({
      name,
      status,
      image: image && image.id,
      flavor: flavor.original_name,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const hasStatus = async (app: LabApp, name: string, status: string): Promise<boolean> =>
  (await novaServers(app)).some((server) => server.name === name && server.status === status);

/** Each node's boot id, by name. */
export async function bootIds(app: LabApp): Promise<Record<string, string>> {
  type Item = { metadata: { name: string }; status: { nodeInfo: { bootID: string } } };
  const { items } = (await app.get("nodes")) as { items: Item[] };
  return Object.fromEntries(items.map(({ metadata, status }) => [metadata.name, status.nodeInfo.bootID]));
}
