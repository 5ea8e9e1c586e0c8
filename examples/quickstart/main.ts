// One control plane, two workers, and a Helm release that is reached through the load balancer.
import { join } from "node:path";
import { HelmProvider } from "@cdktf/provider-helm/lib/provider";
import { Release } from "@cdktf/provider-helm/lib/release";
import { App, TerraformAsset, TerraformOutput, TerraformStack } from "cdktf";
import { OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { site } from "../site";

const NODE_PORT = 30080;

const app = new App();
const stack = new TerraformStack(app, "quickstart");

// It reads OS_CLOUD and clouds.yaml, or the other OS_* variables.
new OpenstackProvider(stack, "openstack");

const cluster = new OpenStackCluster(stack, "cluster", {
  ...site,
  name: "demo",
  nodePools: [{ name: "web", count: 2, labels: { tier: "web" } }],
  loadBalancer: { ...site.loadBalancer, listeners: [{ port: 80, targetPort: NODE_PORT, pool: "web" }] },
  kubeconfigPath: "kubeconfig",
});

// The release waits for a healthy cluster, because its provider uses the cluster's connection.
new HelmProvider(stack, "helm", { kubernetes: cluster.connection });
// An asset's path is the same in every checkout, and changes when the chart does.
const chart = new TerraformAsset(stack, "chart", { path: join(__dirname, "chart") });
new Release(stack, "hello", {
  name: "hello",
  chart: chart.path,
  values: [JSON.stringify({ nodePort: NODE_PORT })],
});

new TerraformOutput(stack, "endpoint", { value: cluster.endpoint });
new TerraformOutput(stack, "url", { value: `http://${cluster.address}` });

app.synth();
