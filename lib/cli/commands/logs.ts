import type { Server } from "../../openstack/api";
import { describeServer, formatServer } from "../../openstack/console";
import { NAME_KEY } from "../../openstack/ownership/owners";
import { InputError } from "../../util/input-error";
import { abridge } from "../../util/text";
import { log } from "../log";
import { connectToCloud } from "./connect-to-cloud";
import { CLOUD_OPTION, parseNamed } from "./options";

const COMMAND = {
  name: "logs",
  description:
    "Shows a node's state in Nova, and what the library's scripts have said on its console. It needs no kubeconfig.",
  options: CLOUD_OPTION,
} as const;

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args, "node");
  if (!values) return 0;
  const cloud = await connectToCloud(values.cloud);
  const all = await cloud.list<Server>("compute", "/servers/detail", "servers");
  const servers = all.filter(({ name }) => name === values.name);
  if (servers.length === 0) {
    const nodes = all
      .filter(({ tags }) => tags?.some((tag) => tag.startsWith(`${NAME_KEY}=`)))
      .map(({ name }) => name ?? "");
    const choice =
      nodes.length > 0
        ? `use one of ${abridge(nodes.sort(), 20).join(", ")}`
        : "it has no node at all, so check --cloud";
    throw new InputError(`the project has no server "${values.name}"; ${choice}`);
  }
  for (const server of servers) log(formatServer(server, await describeServer(cloud, server)));
  return 0;
}
