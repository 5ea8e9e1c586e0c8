// Usage: growth-child.ts NODES OUTDIR. Synthesizes one cluster, in a process of its own.
import { App, TerraformStack } from "cdktf";
import { OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { peakMegabytes } from "./peak-memory";

const [nodes = "", outdir] = process.argv.slice(2);
const start = performance.now();
const app = new App({ outdir });
const stack = new TerraformStack(app, "bench");
new OpenstackProvider(stack, "openstack");
new OpenStackCluster(stack, "cluster", {
  name: "bench",
  version: "1.34",
  image: "flatcar-stable",
  flavor: "m1.medium",
  highAvailability: true,
  network: { externalNetwork: "public", podCidr: "10.128.0.0/13" },
  nodePools: [{ name: "pool", count: Number(nodes) - 3 }],
  loadBalancer: { listeners: [{ port: 80, targetPort: 30080 }] },
});
app.synth();
process.stdout.write(JSON.stringify({ synthMs: performance.now() - start, peakMegabytes: peakMegabytes() }));
