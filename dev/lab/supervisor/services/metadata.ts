import { METADATA_SOCKET } from "../../paths";
import type { CloudDatabase } from "../database";
import { listen } from "./listen";

/** A stand-in for Nova's metadata service. Each tenant network's proxy passes its requests here. */
export async function serveMetadata(database: CloudDatabase): Promise<void> {
  await listen({ path: METADATA_SOCKET }, async ({ url = "", headers }, response) => {
    const cloud = await database.read();
    const portIds = cloud.fixedIps
      .filter(({ address }) => address === headers["x-forwarded-for"])
      .map(({ portId }) => portId);
    const port = cloud.ports.find(
      ({ id, networkId }) => networkId === headers["x-neutron-network-id"] && portIds.includes(id),
    );
    const server = cloud.servers.find(({ id }) => id === port?.deviceId);

    if (server && /^\/openstack\/[^/]+\/meta_data\.json$/.test(url)) {
      const { id, name, hostname, zone, projectId } = server;
      const metadata = {
        uuid: id,
        name,
        hostname: `${hostname}.novalocal`,
        availability_zone: zone,
        project_id: projectId,
      };
      response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(metadata));
    } else if (server && /^\/openstack\/[^/]+\/user_data$/.test(url)) {
      response.end(await database.userData(server.id));
    } else if (server && /^\/(openstack\/?)?$/.test(url)) {
      response.end("latest\n");
    } else {
      response.writeHead(404).end();
    }
  });
}
