// Streams a snapshot through the API. The etcd image has no program that can print a file. So an exec writes a ticket
// to etcd, and a port-forward sends that ticket to snapshot-export.sh on the node, which responds with the snapshot.
import { createHash, randomBytes } from "node:crypto";
import type { ApiClient } from "../../kube";
import { openChannels } from "../../kube/channels";
import { PORTS } from "../../model/ports";
import { PKI_DIR } from "../../node/layout";
import { orUndefined } from "../../util/or-undefined";
import { oneLine } from "../../util/text";

const EXEC = { stderr: 2, status: 3 };
const FORWARD = { data: 0, error: 1 };
/** Each channel of a port-forward starts with the port's number. */
const PORT_BYTES = 2;
/** etcd's own clients recognize this error by its text too. */
const NO_SPACE = "mvcc: database space exceeded";

const FULL_ON_OLD_NODE =
  "etcd is full, and this node's scripts are too old to serve a snapshot then. Run etcdctl's compact, defrag and alarm disarm in its pod first, which keeps every object.";

const podPath = (pod: string): string => `/api/v1/namespaces/kube-system/pods/${encodeURIComponent(pod)}`;

/** Returns the command's complaint, or undefined if it succeeded. */
async function exec(client: ApiClient, pod: string, command: readonly string[]): Promise<string | undefined> {
  const query = ["stderr=true", ...command.map((word) => `command=${encodeURIComponent(word)}`)].join("&");
  let [stderr, status] = ["", ""];
  for await (const { channel, data } of await openChannels(client, `${podPath(pod)}/exec?${query}`)) {
    if (channel === EXEC.stderr) stderr += data.toString();
    if (channel === EXEC.status) status += data.toString();
  }
  // An exec ends with a Status object. The text is empty or incomplete if the connection broke.
  if (orUndefined(() => (JSON.parse(status) as { status?: string }).status) === "Success") return undefined;
  return oneLine(stderr.trim().split("\n").at(-1) || status);
}

async function createTicket(client: ApiClient, pod: string): Promise<{ ticket: string; isFull: boolean }> {
  const ticket = randomBytes(32).toString("hex");
  // The audit log records the command, so the command contains only the ticket's hash.
  const hash = createHash("sha256").update(ticket).digest("hex");
  const folder = `${PKI_DIR}/etcd`;
  const tls = [`--cacert=${folder}/ca.crt`, `--cert=${folder}/member.crt`, `--key=${folder}/member.key`];
  const put = ["etcdctl", "--endpoints=https://127.0.0.1:2379", ...tls, "put", `/kube-cluster/tickets/${hash}`, "1"];
  const refusal = await exec(client, pod, put);
  if (refusal === undefined) return { ticket, isFull: false };
  // Any other refusal may come from a member that is cut off, whose snapshot would be out of date.
  if (!refusal.includes(NO_SPACE)) throw new Error(`etcd took no write: ${refusal}`);
  // The ticket is then a file. The image has no `touch`, but etcd opens its log before it refuses this interval.
  await exec(client, pod, ["etcd", `--log-outputs=/var/lib/etcd/data/ticket-${hash}`, "--heartbeat-interval=0"]);
  return { ticket, isFull: true };
}

async function* forwarded(client: ApiClient, pod: string, ticket: string): AsyncGenerator<string> {
  const channels = await openChannels(client, `${podPath(pod)}/portforward?ports=${PORTS.snapshotExport}`);
  channels.send(FORWARD.data, `${ticket}\n`);
  const started = new Set<number>();
  for await (const { channel, data } of channels) {
    const text = data.subarray(started.has(channel) ? 0 : PORT_BYTES).toString("latin1");
    started.add(channel);
    if (channel === FORWARD.error && text) throw new Error(oneLine(text));
    if (channel === FORWARD.data) yield text;
  }
}

/** Reads the lines of JSON in which etcd's gateway sends a snapshot. */
export async function* decodeSnapshot(texts: AsyncIterable<string>): AsyncGenerator<Buffer> {
  let rest = "";
  for await (const text of texts) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const blob = /"blob":\s*"([^"]*)"/.exec(line)?.[1];
      if (blob === undefined) throw new Error(`etcd broke off: ${oneLine(line)}`);
      yield Buffer.from(blob, "base64");
    }
  }
}

export async function* snapshotOf(client: ApiClient, pod: string): AsyncGenerator<Buffer> {
  const { ticket, isFull } = await createTicket(client, pod);
  let isRefused = true;
  for await (const blob of decodeSnapshot(forwarded(client, pod, ticket))) {
    isRefused = false;
    yield blob;
  }
  if (isRefused && isFull) throw new Error(FULL_ON_OLD_NODE);
}
