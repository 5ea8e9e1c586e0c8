// What a control plane is told to install. test/e2e/long/cilium.test.ts runs the result.
import { cniTraffic } from "../../../lib/addons/cni";
import type { Addon, Download } from "../../../lib/model/addon";
import type { NodeConfig } from "../../../lib/model/node";
import { nodesOf } from "../../../lib/model/node-group";
import { nodeConfigBuilder } from "../../../lib/node/node-config";
import { cniSchema } from "../../../lib/props/addon-schema";
import { kubernetesSchema, nodeGroups } from "../../../lib/props/kubernetes-schema";
import { sampleModel } from "../../../lib/props/payload-rules";
import { BARE } from "../../support/bare-cluster";
import { revisionsFor } from "../../support/effects";
import { newCluster, Synthesized } from "../../support/synth";

const VERSION = "1.36";
const SHA256 = "a".repeat(64);

function controlPlane(props: object): NodeConfig {
  const spec = kubernetesSchema.parse({ ...BARE, version: VERSION, ...props });
  const nodes = nodesOf(nodeGroups(spec));
  const [node] = nodes.filter(({ role }) => role === "control-plane");
  return nodeConfigBuilder(sampleModel(spec, nodes))(node!);
}

const fileOf = ({ files }: NodeConfig, name: string): string | undefined =>
  files.find(({ path }) => path.endsWith(`/${name}`))?.contents;

const cniOf = (config: NodeConfig): Addon & { helm?: Record<string, Download> } =>
  JSON.parse(fileOf(config, "plan.json") ?? "")[0];

test("beside kube-proxy, Cilium tunnels, has host ports, and leaves pods' packets to netfilter", () => {
  const config = controlPlane({ cni: { type: "cilium", mtu: 1300 } });
  expect(cniOf(config).chart?.values).toMatchObject({
    kubeProxyReplacement: false,
    routingMode: "tunnel",
    MTU: 1350,
    cni: { chainingMode: "portmap" },
    bpf: { hostLegacyRouting: true },
  });
  expect(fileOf(config, "kubeadm.yaml")).not.toContain('"proxy"');
  expect(cniTraffic(cniSchema.parse({ type: "cilium" }))).toContainEqual({ protocol: "udp", port: 8472 });
});

test("without kube-proxy, kubeadm leaves it out and Cilium reaches the API directly", () => {
  const config = controlPlane({ cni: { type: "cilium", kubeProxy: false } });
  expect(cniOf(config).chart?.values).toMatchObject({
    kubeProxyReplacement: true,
    k8s: { apiServerURLs: expect.stringMatching(/^https:\/\/[\d.]+:6443$/) },
    bpf: { hostLegacyRouting: true },
  });
  expect(fileOf(config, "kubeadm.yaml")).toContain('"proxy":{"disabled":true}');
});

test("Cilium is given each control plane, and not the members of a dedicated etcd", () => {
  const cni = { type: "cilium", kubeProxy: false };
  const stack = new Synthesized(newCluster({ cni, highAvailability: true, etcd: { dedicated: true } }));
  const [address = ""] = stack.addresses(/^local.*core_control-plane/);
  const document = String(stack.blocks.get(address)?.value);
  const [, base64 = ""] = /"kube_cluster_document" = "([^"]*)"/.exec(document) ?? [];
  const { addons, etcd } = JSON.parse(Buffer.from(base64, "base64").toString());
  const members = etcd.members.map((member: { address: string }) => member.address);
  expect(new Set([...addons.apiAddresses, ...members]).size).toBe(6);
});

test("the chart comes from the mirror of manifests, and Helm from that of binaries", () => {
  const mirrors = {
    binaries: "https://programs.example.com",
    manifests: "https://manifests.example.com",
    checksums: { "get.helm.sh/helm-v4.2.0-linux-arm64.tar.gz": SHA256 },
  };
  const { downloads, helm } = cniOf(controlPlane({ cni: { type: "cilium", version: "1.20.2" }, mirrors }));
  expect(downloads?.map(({ url }) => url)).toEqual([`${mirrors.manifests}/helm.cilium.io/cilium-1.20.2.tgz`]);
  expect(helm).toEqual({
    amd64: { url: expect.stringContaining(mirrors.binaries), sha256: expect.not.stringContaining(SHA256) },
    arm64: { url: `${mirrors.binaries}/get.helm.sh/helm-v4.2.0-linux-arm64.tar.gz`, sha256: SHA256 },
  });
});

test("a chart that is not pinned is rendered with the same values", () => {
  const manifest = { url: "https://example.com/cilium-9.9.9.tgz", sha256: SHA256 };
  const own = cniOf(controlPlane({ cni: { type: "cilium", manifest } }));
  expect(own.downloads).toEqual([manifest]);
  expect(own.chart).toEqual(cniOf(controlPlane({ cni: { type: "cilium" } })).chart);
});

test("only a cluster with Cilium carries what renders a chart", () => {
  expect(fileOf(controlPlane({ cni: { type: "cilium" } }), "chart.sh")).toContain("template");
  expect(fileOf(controlPlane({}), "chart.sh")).toBeUndefined();
  expect(cniOf(controlPlane({})).helm).toBeUndefined();
});

test("writing out the default of kubeProxy updates no node", () => {
  const revisions = (cni: object): unknown => revisionsFor(kubernetesSchema.parse({ ...BARE, cni }));
  expect(revisions({ kubeProxy: true })).toEqual(revisions({}));
});

test.each<[object, string]>([
  [{ kubeProxy: false }, 'cni.kubeProxy: false leaves type "canal" without Services; remove it, or use type "cilium"'],
  [{ type: "cilium", kubeProxy: "no" }, 'cni.kubeProxy: "no"'],
  [{ type: "cilium", version: "1.2.3" }, 'cni.version: "1.2.3" is not a pinned release of cilium; use "1.20.2"'],
])("%j is refused", (cni, message) => {
  expect(() => newCluster({ cni })).toThrow(message);
});
