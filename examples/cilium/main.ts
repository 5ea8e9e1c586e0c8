// Cilium as the pod network and in place of kube-proxy, with a policy that isolates the namespace `default`.
import { App, TerraformOutput, TerraformStack } from "cdktf";
import { OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { site } from "../site";

const SAME_NAMESPACE_ONLY = {
  apiVersion: "networking.k8s.io/v1",
  kind: "NetworkPolicy",
  metadata: { name: "same-namespace-only", namespace: "default" },
  spec: { podSelector: {}, ingress: [{ from: [{ podSelector: {} }] }] },
};

const app = new App();
const stack = new TerraformStack(app, "cilium");
new OpenstackProvider(stack, "openstack");

const cluster = new OpenStackCluster(stack, "cluster", {
  ...site,
  name: "cilium",
  cni: { type: "cilium", kubeProxy: false },
  nodePools: [{ name: "compute", count: 2 }],
  manifests: [{ name: "policy", inline: JSON.stringify(SAME_NAMESPACE_ONLY) }],
  kubeconfigPath: "kubeconfig",
});

new TerraformOutput(stack, "endpoint", { value: cluster.endpoint });

app.synth();
