// No pod runs under a bare API server. test/e2e/long/add-ons.test.ts sends the traffic.
import type { NodeReport } from "../../../lib/health";
import type { HealthRequest } from "../../../lib/model/health-request";
import type { RecordContents } from "../../../lib/operations/objects/record";
import { PodNetworkCheck } from "../../../lib/operations/reconcile/pod-network-check";
import { PROBE_NAMESPACE, PROBE_PODS, probedNodes } from "../../../lib/operations/reconcile/pod-network-probes";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { ClusterObjects } from "../../support/cluster-objects";
import { useApiServer } from "../../support/use-api-server";

const DAEMON_SETS = `/apis/apps/v1/namespaces/${PROBE_NAMESPACE}/daemonsets`;
const server = useApiServer();
const context = { nodes: [], nodeReports: [{ name: "w1", state: "ready" } as NodeReport] };

const checkOf = (request: HealthRequest = {}, record?: RecordContents) =>
  new PodNetworkCheck(server().client, managedNodes(nodeProps(1, 1)), request, record);

async function started(record?: RecordContents): Promise<PodNetworkCheck> {
  const check = checkOf({}, record);
  await check.run(context);
  await check.start();
  return check;
}

/** Does what the DaemonSet's controller and the scheduler would. */
async function schedulePod(): Promise<void> {
  const { client } = server();
  const [daemonSet] = await client.list<{ spec: { template: { metadata: object; spec: object } } }>(DAEMON_SETS);
  const { metadata, spec } = daemonSet?.spec.template ?? {};
  await client.request("POST", PROBE_PODS, {
    body: { metadata: { ...metadata, name: "probe" }, spec: { ...spec, nodeName: "w1" } },
  });
}

function aMinuteLater(): void {
  const later = Date.now() + 61_000;
  jest.spyOn(Date, "now").mockReturnValue(later);
}

beforeEach(async () => {
  await new ClusterObjects(server().client).deployment("coredns", 2);
  await server().client.request("DELETE", PROBE_PODS, { body: { gracePeriodSeconds: 0 } });
});
afterEach(() => jest.restoreAllMocks());

test("takes the pools in turn, newest nodes first, and no etcd node", () => {
  const pool = (name: string, count: number) =>
    Array.from({ length: count }, (_, index) => ({ name: `${name}${index + 1}`, role: "worker" as const, pool: name }));
  const nodes = [
    { name: "cp", role: "control-plane" },
    { name: "etcd", role: "etcd" },
    ...pool("a", 100),
    ...pool("b", 2),
  ] as const;
  expect(probedNodes(nodes).join(" ")).toBe("b2 a100 cp b1 a99 a98 a97 a96 a95 a94 a93 a92");
});

test("its pods run CoreDNS's image, meet the restricted Pod Security level, and are removed", async () => {
  const { client } = server();
  const check = await started();
  const labels = { "pod-security.kubernetes.io/enforce": "restricted" };
  await client.mergePatch(`/api/v1/namespaces/${PROBE_NAMESPACE}`, { metadata: { labels } });
  await schedulePod();
  expect(await client.list(PROBE_PODS)).toMatchObject([{ spec: { containers: [{ image: "example.invalid/main" }] } }]);
  await checkOf().stop();
  expect(await client.list(DAEMON_SETS)).toEqual([]);
  expect(check.hasPassed).toBe(false);
});

test("a node that gets no pod holds the gate for a minute only", async () => {
  const check = await started();
  expect(await check.run(context)).toMatchObject({ status: "failed", problems: ["w1: its pod is not scheduled yet"] });
  aMinuteLater();
  expect(await check.run(context)).toMatchObject({
    status: "skipped",
    summary: expect.stringContaining("health.skip"),
  });
});

test.each([
  ["a new cluster", undefined, "failed"],
  ["a cluster that has passed before", { hasBeenRunning: true, podNetworkHasWorked: true }, "failed"],
  ["a cluster that is older than the check", { hasBeenRunning: true }, "skipped"],
])("a pod that does not work for a minute, in %s", async (_, record, status) => {
  const check = await started(record);
  await schedulePod();
  expect(await check.run(context)).toMatchObject({
    status: "failed",
    problems: ["w1: its pod is not running: Pending"],
  });
  aMinuteLater();
  expect((await check.run(context)).status).toBe(status);
});

test.each<HealthRequest>([
  { skip: ["pod-network"] },
  { skip: ["dns"] },
  { until: "control-plane" },
  { expects: { cni: "none" } },
])("starts no pod with %j", async (request) => {
  const check = checkOf(request);
  await check.stop();
  expect((await check.run(context)).status).toBe("skipped");
  await check.start();
  expect(await server().client.list(DAEMON_SETS)).toEqual([]);
});
