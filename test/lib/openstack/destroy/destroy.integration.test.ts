// Runs the steps of a destroy against a real API server, with errors that the lab cannot produce.
import { createServer } from "node:http";
import { ApiClient } from "../../../../lib/kube";
import { openStack } from "../../../../lib/openstack/cloud";
import { cleanUp } from "../../../../lib/openstack/destroy/cleanup";
import { eraseNotes, refreshNotes } from "../../../../lib/openstack/destroy/prepare";
import { OPENSTACK } from "../../../../lib/openstack/name";
import { teardown } from "../../../../lib/operations/destroy/teardown";
import { readRecord } from "../../../../lib/operations/objects/record";
import { contentsOfState } from "../../../../lib/tfstate/state-contents";
import { type ApiServer, startApiServer } from "../../../support/api-server";
import { type FakeOpenStack, PROJECT_ID, startFakeOpenStack } from "../../../support/fake-openstack";
import { floatingIp, loadBalancer, ownerFieldsOf, volume } from "../../../support/leftovers";
import { freePorts, listen } from "../../../support/loopback";
import { startRelay } from "../../../support/relay";

const ID = "0123456789ab";
const OWNER = `prod-${ID}`;
const LOOKALIKE = `${OWNER}-ba9876543210`;
const ALWAYS_LEFT = ["retained", "their-disk", "their-ip", "their-lb"];
const NODE = {
  id: "node",
  status: "ACTIVE",
  ...ownerFieldsOf.terraform(OWNER),
  metadata: { "kube-cluster-stamp": `kube-cluster:${ID}:control-plane/Default/1/server` },
};

let server: ApiServer;
let cloud: FakeOpenStack;
let deadClient: ApiClient;
let lines: string[];

const left = (...more: string[]) => [...more, ...ALWAYS_LEFT].sort();
const access = (projectId = PROJECT_ID) => ({
  clusterId: ID,
  cloud: {
    markName: OWNER,
    authUrl: cloud.authUrl,
    region: "one",
    projectId,
    credentialId: "id",
    credentialSecret: "hunter2",
  },
});

const connection = (projectId?: string) =>
  openStack.connect({ name: OPENSTACK, clusterId: ID, frozen: access(projectId).cloud, settings: undefined });

function options(timeoutMs = 60_000) {
  const instances = [{ schema_version: 0, attributes: { id: NODE.id } }];
  const resources = [{ mode: "managed", type: "openstack_compute_instance_v2", name: "node", provider: "", instances }];
  return {
    deadline: Date.now() + timeoutMs,
    log: (line: string) => void lines.push(line),
    readState: () => Promise.resolve(contentsOfState({ version: 4, serial: 1, lineage: "", resources })),
  };
}

const clean = (projectId?: string) =>
  cleanUp({ ...access(projectId), stage: "nodes", clusterName: "prod", ownership: `kube-cluster:${ID}:` }, options());

/** Simulates what Terraform does between the two steps. */
function deleteServers(): void {
  cloud.resources.servers.length = 0;
  for (const each of cloud.resources.volumes) each.attachments = [];
}

async function destroy(client: ApiClient, timeoutMs?: number, projectId?: string): Promise<string> {
  await teardown(client, connection(projectId), options(timeoutMs));
  deleteServers();
  await clean(projectId);
  return lines.join("\n");
}

const setPolicy = (name: string, persistentVolumeReclaimPolicy: string) =>
  server.client.mergePatch(`/api/v1/persistentvolumes/${name}`, { spec: { persistentVolumeReclaimPolicy } });

/** Runs `work` through a proxy that answers 429 to the first requests for PersistentVolumes. */
async function throttled(refusals: number, work: (client: ApiClient) => Promise<unknown>): Promise<void> {
  const listener = await listen(
    createServer(({ method, url = "" }, response) => {
      if (method !== "GET") return void response.end("{}");
      if (url.includes("persistentvolumes") && refusals-- > 0)
        return void response.writeHead(429, { "retry-after": "1" }).end();
      server.client.find(url.replace(/\?.*/, "")).then(
        (found) => response.writeHead(found ? 200 : 404).end(JSON.stringify(found)),
        () => response.writeHead(500).end(),
      );
    }),
  );
  await work(new ApiClient({ host: `http://127.0.0.1:${listener.port}` })).finally(() => listener.close());
}

beforeAll(async () => {
  server = await startApiServer();
  deadClient = new ApiClient({ ...server.connection, host: `https://127.0.0.1:${(await freePorts(1))[0]}` });
  const create = (path: string, body: object) => server.client.request("POST", path, { body });
  for (const [name, persistentVolumeReclaimPolicy] of Object.entries({ disk: "Delete", retained: "Retain" })) {
    const csi = { driver: "cinder.csi.openstack.org", volumeHandle: name };
    await create("/api/v1/persistentvolumes", {
      metadata: { name },
      spec: { csi, capacity: { storage: "1Gi" }, accessModes: ["ReadWriteOnce"], persistentVolumeReclaimPolicy },
    });
  }
  await create("/api/v1/namespaces/default/services", {
    metadata: {
      name: "web",
      annotations: {
        "loadbalancer.openstack.org/keep-floatingip": "true",
        "loadbalancer.openstack.org/load-balancer-address": "203.0.113.7",
      },
    },
    spec: { type: "LoadBalancer", ports: [{ port: 80 }] },
  });
});
afterAll(() => server.stop());

beforeEach(async () => {
  lines = [];
  await setPolicy("disk", "Delete");
  cloud = await startFakeOpenStack({
    servers: [NODE],
    security_groups: [{ id: "group", ...ownerFieldsOf.securityGroup(OWNER) }],
    loadbalancers: [loadBalancer("their-lb", LOOKALIKE), loadBalancer("lb-1", OWNER), loadBalancer("lb-2", OWNER)],
    floatingips: [
      floatingIp("their-ip", LOOKALIKE, "their-lb"),
      floatingIp("ip", OWNER, "lb-1"),
      floatingIp("kept-ip", OWNER, "lb-2", { floating_ip_address: "203.0.113.7" }),
    ],
    volumes: [volume("their-disk", LOOKALIKE), volume("retained", OWNER), volume("disk", OWNER, { server: "node" })],
  });
});
afterEach(() => cloud.close());

test("neither step deletes anything while a server exists", async () => {
  const before = cloud.ids();
  await teardown(server.client, connection(), options());
  await clean();
  expect(cloud.ids()).toEqual(before);
  expect(lines).toContain("the cluster still has servers, so nothing is cleaned up");
});

test("only a live cluster's own resources are deleted, except those that it asks to keep", async () => {
  const log = await destroy(server.client);
  expect(cloud.ids()).toEqual(left("kept-ip"));
  expect(log).toContain("kept volume retained: its PersistentVolume says Retain");
  expect(await readRecord(server.client)).toMatchObject({ deleting: true });
});

test("a dead cluster keeps the volumes whose policy is unknown", async () => {
  const log = await destroy(deadClient);
  expect(cloud.ids()).toEqual(left("disk"));
  expect(log).toContain("kept volume disk: its reclaim policy is unknown");
  expect(log).toContain(`kube-cluster orphans prod --id ${ID}`);
});

test("a cluster that is only unreachable keeps its addresses too", async () => {
  const relay = await startRelay(server.url);
  relay.behave("hang");
  await destroy(new ApiClient({ ...server.connection, host: relay.url })).finally(() => relay.close());
  expect(cloud.ids()).toEqual(left("disk", "ip", "kept-ip"));
});

test("a 429 from the cluster is retried", async () => {
  await throttled(2, destroy);
  expect(cloud.ids()).toEqual(left("kept-ip"));
});

test("with 429 until the deadline, every address and volume stays", async () => {
  await throttled(Infinity, (client) => destroy(client, 2000));
  expect(cloud.ids()).toEqual(left("disk", "ip", "kept-ip"));
  expect(lines.join("\n")).toMatch(/could not read the reclaim policies: .*429/);
});

test("a second try knows the policies that the first one read", async () => {
  cloud.refuse = (request) => (request.startsWith("DELETE") ? 403 : undefined);
  expect(await destroy(server.client)).toMatch(/could not delete volume disk: .*HTTP 403/);
  cloud.refuse = () => undefined;
  await destroy(deadClient);
  expect(cloud.ids()).toEqual(left("kept-ip"));
});

describe("after a targeted destroy", () => {
  beforeEach(async () => {
    await teardown(server.client, connection(), options());
    await setPolicy("disk", "Retain");
  });

  test("a plan brings the notes up to date", async () => {
    await refreshNotes(server.client, access(), options());
    deleteServers();
    await clean();
    expect(cloud.ids()).toEqual(left("disk", "kept-ip"));
  });

  test("a plan fails if an outdated Delete must stay", async () => {
    cloud.refuse = (request) => (request.endsWith("/metadata") ? 400 : undefined);
    await expect(refreshNotes(server.client, access(), options())).rejects.toThrow("still says Delete");
  });

  test("a deploy erases them, so that a cluster that dies later keeps its volumes", async () => {
    await eraseNotes(access(), options());
    expect(JSON.stringify(cloud.resources)).not.toContain("reclaim-policy");
  });
});

test("a service that cannot be read is reported, and the rest is still cleared", async () => {
  cloud.refuse = (request) => (request.includes("/lbaas/") ? 403 : undefined);
  const log = await destroy(deadClient);
  expect(log).toContain("could not check load balancers and floating IPs");
  expect(log).not.toContain("nothing that Kubernetes made is left");
  expect(cloud.ids()).toEqual(expect.arrayContaining(["ip", "lb-1"]));
  expect(cloud.resources.security_groups).toEqual([]);
});

test.each([
  ["are refused", 401, PROJECT_ID],
  ["are for another project", undefined, "project-2"],
])("with credentials that %s it touches nothing, says so, and prints the policies", async (_, refusal, projectId) => {
  const before = cloud.ids().filter((id) => id !== NODE.id);
  cloud.refuse = () => refusal;
  const log = await destroy(server.client, undefined, projectId);
  expect(log).toContain("could not check for load balancers");
  expect(log).toContain("volume retained: Retain");
  expect(log).not.toContain("hunter2");
  expect(cloud.ids()).toEqual(before);
});
