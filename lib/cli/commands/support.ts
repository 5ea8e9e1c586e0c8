import { zipSync } from "fflate";
import { describeServer, formatServer } from "../../openstack/console";
import { clusterServers } from "../../openstack/server-states";
import { collectSupportFiles, type SupportFiles, withoutSecrets } from "../../operations/support/support";
import { forEachLimited } from "../../util/concurrency";
import { InputError } from "../../util/input-error";
import { logToStderr } from "../log";
import { connect, CONNECTION_OPTIONS, refuseOtherCluster } from "./connect";
import { connectToCloud } from "./connect-to-cloud";
import { CLOUD_OPTION, parseNamed } from "./options";
import { writeOutputFile } from "./output-file";

const COMMAND = {
  name: "support",
  description:
    "Writes a zip file with the cluster's status, its nodes, the events and logs of kube-system, and the servers' consoles.\n" +
    "It reads no Secret. Without a kubeconfig or without the cloud, it has the rest.",
  options: {
    ...CONNECTION_OPTIONS,
    ...CLOUD_OPTION,
    output: { value: "FILE", help: "It must not exist. Default: NAME-support-TIME.zip" },
  },
} as const;

const AT_ONCE = 8;

async function consoles(name: string, cloudName: string | undefined): Promise<SupportFiles> {
  const cloud = await connectToCloud(cloudName);
  const servers = await clusterServers(cloud, name);
  if (servers.length === 0) throw new Error(`the project has no server of a cluster "${name}"`);
  const files: SupportFiles = {};
  await forEachLimited(servers, AT_ONCE, async (server) => {
    files[`consoles/${server.name ?? ""}-${server.id}.txt`] = formatServer(server, await describeServer(cloud, server));
  });
  return files;
}

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const { name, output = `${name}-support-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.zip` } = values;
  const part = (what: string, collect: () => Promise<SupportFiles>): Promise<SupportFiles> =>
    Promise.resolve()
      .then(collect)
      .catch((error: unknown) => {
        logToStderr(`The archive lacks ${what}: ${(error as Error).message}`);
        return {};
      });
  const parts = await Promise.all([
    part("what the API knows", async () => {
      const client = connect(values);
      await refuseOtherCluster(client, name);
      logToStderr(`Reading ${client.host}.`);
      return collectSupportFiles(client);
    }),
    part("the consoles", () => consoles(name, values.cloud)),
  ]);
  const files = parts
    .flatMap((each) => Object.entries(each))
    .map(([path, text]) => [path, Buffer.from(withoutSecrets(text))] as const);
  if (files.length === 0) throw new InputError("there is nothing to collect; give --kubeconfig, --cloud or both");
  writeOutputFile(output, zipSync(Object.fromEntries(files)));
  logToStderr(
    `Wrote ${output} with ${files.length} files. It has names, addresses and logs: read it before you pass it on.`,
  );
  return 0;
}
