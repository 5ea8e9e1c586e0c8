import { alignColumns, formatReport } from "../../health";
import { isApiError, orApiError } from "../../http/errors";
import { type ControllerActivity, readActivity } from "../../operations/controller/activity";
import { type ClusterStatus, readStatusAndReport } from "../../operations/status/status";
import { CHECK_OPTIONS, healthRequestFrom } from "./check-options";
import { connect, CONNECTION_OPTIONS } from "./connect";
import { parseOptions } from "./options";
import { cacheStatus, knownFacts } from "./status-cache";

const COMMAND = {
  name: "status",
  description: "Runs every check once. Exits with 0 when healthy, 1 when not, 2 for bad input.",
  options: { ...CONNECTION_OPTIONS, ...CHECK_OPTIONS },
} as const;
const LOGIN_MS = 10_000;
const ACTIVITY_MS = 5000;

function describeDefaults({ defaults, newerDefaults }: ClusterStatus): string {
  if (defaults === 0) return "";
  return `edition ${defaults}${newerDefaults > 0 ? `; a newer one exists, and defaults: ${newerDefaults} adopts it` : ""}`;
}

function heading(endpoint: string, status: ClusterStatus): string {
  const { displayName, phase, health, version, createdAt, etag, haPhase, haEnabledAt, certificatesExpireAt } = status;
  const ofDesired = (ready: number, desired: number): string => (desired > 0 ? `${ready} of ${desired} ready` : "");
  const resources = (["cpu", "memory", "storage"] as const).map((name): [string, string] => {
    const [used, limit] = [status.usage[name], status.limits[name]];
    return [name, limit ? `${used || "?"} used, of at most ${limit}` : used && `${used} used`];
  });
  const rows = Object.entries({
    displayName,
    endpoint,
    phase,
    health,
    version,
    defaults: describeDefaults(status),
    createdAt,
    etag,
    haPhase,
    haReplicas: ofDesired(status.haReplicasReady, status.haReplicasDesired),
    haEtcdReplicas: ofDesired(status.haEtcdReplicasReady, status.haEtcdReplicasDesired),
    haEnabledAt,
    certificatesExpireAt,
    rotation: status.rotationId && `${status.rotationId}, at stage ${status.rotationStage}`,
  });
  return alignColumns([...rows, ...resources].filter(([, value]) => value !== "")).join("\n");
}

function formatActivity({ state, scaled, nodes, events }: ControllerActivity): string {
  const pools = Object.entries(scaled).map(([pool, size]) => [
    `pool ${pool}`,
    `${size.nodes} of ${size.max} scaled nodes are registered`,
  ]);
  const rows = events.map(({ time, reason, object, message }) => [time, reason, object, message]);
  return [
    ...alignColumns([["controller", state], ...pools, ...Object.entries(nodes)]),
    ...(rows.length > 0 ? ["", ...alignColumns([["TIME", "EVENT", "OBJECT", "MESSAGE"], ...rows])] : []),
  ].join("\n");
}

export async function run(args: string[]): Promise<number> {
  const values = parseOptions(COMMAND, args);
  if (!values) return 0;
  const request = healthRequestFrom(values);
  const client = connect(values);

  // A slow credential plugin must not use up the time of the checks, which report its failure.
  await client.authenticate(AbortSignal.timeout(LOGIN_MS)).catch(() => undefined);
  const known = knownFacts(client.host, values.kubeconfig);
  const { status, report, record } = await readStatusAndReport(client, request, known);
  const activity =
    record?.controller && (await orApiError(readActivity(client, record, AbortSignal.timeout(ACTIVITY_MS))));
  client.close();
  cacheStatus(client.host, status);

  const controller = isApiError(activity) ? undefined : activity;
  const warnings = [
    ...status.warnings,
    ...(isApiError(activity) ? [`cannot read what the controller does: ${activity.reason}`] : []),
  ];
  const sections = [heading(client.host, status), formatReport({ ...report, warnings })];
  const output = values.json
    ? JSON.stringify({ endpoint: client.host, ...status, warnings, controller, report }, null, 2)
    : [...sections, ...(controller ? [formatActivity(controller)] : [])].join("\n\n");
  process.stdout.write(`${output}\n`);
  return report.healthy ? 0 : 1;
}
