// Collects what somebody needs to diagnose a cluster. It reads no Secret, no ConfigMap but the record, and no pod's spec.
import { type ApiClient, type KubeObject, type Pod } from "../../kube";
import { forEachLimited } from "../../util/concurrency";
import { isReady, podPath } from "../objects/nodes-and-pods";
import { readStatusAndReport } from "../status/status";

const LOG_LINES = 2000;
const LOG_BYTES = 1 << 20;
/** A large cluster has thousands of system pods. Those that are not Ready come first. */
const MOST_PODS = 200;
const AT_ONCE = 8;
const SYSTEM = "/api/v1/namespaces/kube-system";

/** Maps a path in the archive to its text. */
export type SupportFiles = Record<string, string>;

/** The ways in which programs usually log a secret. The first group of each is kept. */
const SECRETS = [
  /(:\/\/)[^/\s]*(?=@)/g,
  /\b((?:Bearer|Basic) )[\w.~+/=-]{8,}/g,
  /((?:password|passphrase|secret|token|signature|(?:api|access)[-_]?key)(?:=|\\?": ?(?=\\?"))(?:\\?")?)(?:(?<=")[^"\\\n]+|[^\s"\\&]+)/gi,
];

export const withoutSecrets = (text: string): string =>
  SECRETS.reduce((rest, pattern) => rest.replace(pattern, "$1(hidden)"), text);

/** Annotations are left out, because kubectl copies the whole object into one. */
function statusOf({ metadata: { name, labels, creationTimestamp }, status }: KubeObject & { status?: object }): object {
  return { name, labels, creationTimestamp, status };
}

/** Never throws. A file that cannot be had contains the reason instead. */
export async function collectSupportFiles(client: ApiClient): Promise<SupportFiles> {
  const files: SupportFiles = {};
  const add = async (path: string, content: Promise<unknown>): Promise<void> => {
    const value = await content.catch((error: unknown) => `not available: ${(error as Error).message}\n`);
    files[path] = typeof value === "string" ? value : `${JSON.stringify(value, null, 2)}\n`;
  };
  const { status, report } = await readStatusAndReport(client, {});
  await add("status.json", Promise.resolve({ ...status, report }));
  if (!report.reachable) return files;

  const pods = client.list<Pod>(`${SYSTEM}/pods`);
  await Promise.all([
    add("nodes.json", client.list("/api/v1/nodes")),
    add(
      "events.json",
      Promise.all([
        client.list(`${SYSTEM}/events`),
        client.list("/api/v1/namespaces/default/events", { query: { fieldSelector: "involvedObject.kind=Node" } }),
      ]).then((lists) => lists.flat()),
    ),
    add(
      "pods.json",
      pods.then((all) => all.map((pod) => ({ node: pod.spec?.nodeName, ...statusOf(pod) }))),
    ),
  ]);
  const sickFirst = (await pods.catch(() => [])).toSorted((a, b) => Number(isReady(a)) - Number(isReady(b)));
  await forEachLimited(sickFirst.slice(0, MOST_PODS), AT_ONCE, async (pod) => {
    const { initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {};
    for (const { name: container, restartCount } of [...initContainerStatuses, ...containerStatuses]) {
      for (const previous of restartCount ? [false, true] : [false]) {
        const query = { container, previous, tailLines: LOG_LINES, limitBytes: LOG_BYTES };
        const log = client.request("GET", `${podPath(pod)}/log`, { query }).then(({ text }) => text);
        await add(`logs/${pod.metadata.name}/${container}${previous ? ".previous" : ""}.log`, log);
      }
    }
  });
  return files;
}
