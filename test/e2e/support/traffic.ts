// An app with two replicas and a disruption budget, and a client that reads it and writes to the API.
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { BUSYBOX_IMAGE } from "../../../dev/lab";
import type { TerraformCommands } from "../../support/terraform";
import { create } from "./claims";
import type { LabApp } from "./lab-app";
import type { Traffic } from "./traffic-client";

const NODE_PORT = 30080;
export const WEB_LOAD_BALANCER = { listeners: [{ port: 80, targetPort: NODE_PORT }] };

const WEB = [
  {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "web" },
    spec: {
      replicas: 2,
      selector: { matchLabels: { app: "web" } },
      template: {
        metadata: { labels: { app: "web" } },
        spec: {
          terminationGracePeriodSeconds: 3,
          containers: [
            {
              name: "web",
              image: BUSYBOX_IMAGE,
              command: ["sh", "-c", "mkdir -p /www; echo ok >/www/index.html; exec httpd -f -h /www"],
              readinessProbe: { httpGet: { port: 80 }, periodSeconds: 1, timeoutSeconds: 5 },
            },
          ],
        },
      },
    },
  },
  {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "web" },
    spec: { type: "NodePort", selector: { app: "web" }, ports: [{ port: 80, nodePort: NODE_PORT }] },
  },
  {
    apiVersion: "policy/v1",
    kind: "PodDisruptionBudget",
    metadata: { name: "web" },
    spec: { minAvailable: 1, selector: { matchLabels: { app: "web" } } },
  },
];

/** The acknowledged writes that the cluster does not have. */
export async function lostWrites(app: LabApp, { written }: Traffic): Promise<string[]> {
  const { stdout } = await app.kubectl(["get", "configmaps", "--output=jsonpath={.items[*].metadata.name}"]);
  const stored = new Set(stdout.split(" "));
  return written.filter((name) => !stored.has(name));
}

/** The cluster needs `WEB_LOAD_BALANCER`. The result stops the client, and tells what it saw. */
export async function startTraffic(app: LabApp, stack: TerraformCommands): Promise<() => Promise<Traffic>> {
  await create(app, ...WEB);
  await app.kubectl(["rollout", "status", "deployment/web"]);
  const url = `http://${(await stack.outputs<{ address: string }>()).address}/`;
  await app.page(url);
  const script = join(__dirname, "traffic-client.ts");
  const client = app.project.spawn(process.execPath, ["--import=tsx", script, app.kubeconfigPath, url]);
  const output = text(client.stdout);
  return async () => {
    client.stdin.end();
    return JSON.parse(await output) as Traffic;
  };
}
