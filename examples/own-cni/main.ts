// Your own CNI: Helm installs it behind the cluster's gate, and workloads wait behind a second one. Here it is Cilium
// with Hubble and any other values of its chart, which the built-in Cilium does not offer.
import { join } from "node:path";
import { HelmProvider } from "@cdktf/provider-helm/lib/provider";
import { Release } from "@cdktf/provider-helm/lib/release";
import { App, TerraformAsset, TerraformOutput, TerraformStack } from "cdktf";
import { type NodeTraffic, OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { site } from "../site";

const POD_CIDR = "10.244.0.0/16";
/** The VXLAN tunnel, and the agents' health checks. */
const CILIUM_TRAFFIC: NodeTraffic[] = [
  { protocol: "udp", port: 8472 },
  { protocol: "tcp", port: 4240 },
  { protocol: "icmp" },
];

const app = new App();
const stack = new TerraformStack(app, "own-cni");
new OpenstackProvider(stack, "openstack");

// Without a CNI nodes cannot be Ready, so this cluster's gate does not ask for that.
const cluster = new OpenStackCluster(stack, "cluster", {
  ...site,
  name: "own-cni",
  network: { ...site.network, podCidr: POD_CIDR },
  cni: { type: "none", ports: CILIUM_TRAFFIC },
  nodePools: [{ name: "compute", count: 2 }],
  kubeconfigPath: "kubeconfig",
});

const cilium = new Release(stack, "cilium", {
  provider: new HelmProvider(stack, "system", { alias: "system", kubernetes: cluster.connection }),
  name: "cilium",
  namespace: "kube-system",
  repository: "https://helm.cilium.io",
  chart: "cilium",
  version: "1.20.0",
  // Cilium's own default, 10.0.0.0/8, overlaps the nodes' and the Services' ranges.
  values: [JSON.stringify({ ipam: { operator: { clusterPoolIPv4PodCIDRList: [POD_CIDR] } } })],
});

const networked = cluster.addGate(stack, "networked", {
  dependsOn: [cilium],
  waitFor: [{ kind: "DaemonSet", namespace: "kube-system", name: "cilium" }],
});

new Release(stack, "hello", {
  provider: new HelmProvider(stack, "workloads", { alias: "workloads", kubernetes: networked.connection }),
  name: "hello",
  chart: new TerraformAsset(stack, "chart", { path: join(__dirname, "../quickstart/chart") }).path,
});

new TerraformOutput(stack, "endpoint", { value: cluster.endpoint });

app.synth();
