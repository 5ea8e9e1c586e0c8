// No cloud: Ignition payloads for machines that you boot yourself, with Flatcar or Fedora CoreOS.
import { resolve } from "node:path";
import { LocalProvider } from "@cdktf/provider-local/lib/provider";
import { SensitiveFile } from "@cdktf/provider-local/lib/sensitive-file";
import { App, TerraformOutput, TerraformStack } from "cdktf";
import { KubernetesCluster, type KubernetesNode } from "cdktf-kube-cluster";
import { site } from "../site";

const NODES: KubernetesNode[] = [
  { name: "metal-1", role: "control-plane", address: "192.0.2.11" },
  { name: "metal-2", role: "worker", address: "192.0.2.12" },
  { name: "metal-3", role: "worker", address: "192.0.2.13", labels: { disk: "ssd" } },
];

const app = new App();
const stack = new TerraformStack(app, "bare-metal");
new LocalProvider(stack, "local");

const { version, sshKeys, cni, mirrors } = site;
const cluster = new KubernetesCluster(stack, "cluster", {
  version,
  sshKeys,
  cni,
  mirrors,
  name: "metal",
  endpoint: "https://192.0.2.11:6443",
  nodes: NODES,
  kubeconfigPath: "kubeconfig",
  // The deploy writes the payloads, then waits this long for you to boot the machines from them.
  timeouts: { create: "1h" },
});

const payloads: SensitiveFile[] = NODES.map(
  ({ name }) =>
    new SensitiveFile(stack, name, {
      filename: resolve("ignition", `${name}.ign`),
      content: cluster.ignition(name),
      filePermission: "0600",
      directoryPermission: "0700",
      // Each plan makes new certificates. Delete a file to get a current one for a machine that you reinstall.
      lifecycle: { ignoreChanges: ["content"] },
    }),
);

const gate = cluster.attach({ dependsOn: payloads });
new TerraformOutput(stack, "health", { value: gate.status.health });

app.synth();
