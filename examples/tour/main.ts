// An app behind an Ingress, and a pod with a claim. A new `image` in site.json rolls the servers while the app answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App, TerraformOutput, TerraformStack } from "cdktf";
import { OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { site } from "../site";

const app = new App();
const stack = new TerraformStack(app, "tour");
new OpenstackProvider(stack, "openstack");

const cluster = new OpenStackCluster(stack, "cluster", {
  ...site,
  name: "demo",
  nodePools: [{ name: "web", count: 2 }],
  ingress: { pool: "web" },
  manifests: [{ name: "shop", inline: readFileSync(join(__dirname, "shop.yaml"), "utf8") }],
  health: { waitFor: ["shop", "diary"].map((name) => ({ kind: "Deployment", name })) },
  kubeconfigPath: "kubeconfig",
});

new TerraformOutput(stack, "url", { value: `http://${cluster.address}` });

app.synth();
