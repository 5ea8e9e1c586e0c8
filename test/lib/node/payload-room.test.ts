import { randomBytes } from "node:crypto";
import { ADDON_NAMES } from "../../../lib/addons/optional";
import type { RestoreRequest } from "../../../lib/model/node";
import { keysAtStage, type RotationStage } from "../../../lib/model/rotation";
import { toIgnition } from "../../../lib/node/ignition";
import { nodeConfigBuilder } from "../../../lib/node/node-config";
import { openStack } from "../../../lib/openstack/cloud";
import { createCa } from "../../../lib/pki/certificate";
import { createRotationKeys } from "../../../lib/pki/rotation-keys";
import { CLOUD } from "../../support/addon-input";
import { managedNodes, nodeProps, SECRETS } from "../../support/cluster-model";
import { readPayload } from "../../support/payload";
import { BUCKET, SSH_KEY } from "../../support/prop-changes";

const LIMIT = 49_149;
const noise = (bytes: number): string => randomBytes(bytes).toString("base64");

const EVERY_OPTION = {
  hardening: "cis",
  osUpdates: { window: "Sat 02:00-05:00" },
  sshKeys: [SSH_KEY],
  cni: { type: "cilium", kubeProxy: true },
  addons: Object.fromEntries(ADDON_NAMES.map((name) => [name, true])),
  backup: { bucket: BUCKET },
  proxy: { url: "http://proxy.example.org:3128" },
  mirrors: {
    binaries: "https://example.org/a",
    manifests: "https://example.org/b",
    images: { "docker.io": "https://example.org/c" },
  },
  ntpServers: ["ntp.example.org"],
  apiServer: {
    oidc: { issuerUrl: "https://id.example.org", clientId: "k8s", caCertificate: createCa("id", 1e9).certificate },
  },
  etcd: { extraArgs: { "log-level": "warn" } },
  controllerManager: { extraArgs: { v: 2 } },
  scheduler: { extraArgs: { v: 2 } },
  kubelet: { config: { maxPods: 200 } },
  kubeProxy: { config: { mode: "nftables" } },
  coreDns: { replicas: 3, corefile: ".:53 {\n  health\n  ready\n  kubernetes cluster.local\n}\n" },
  manifests: [
    {
      name: "large",
      inline: JSON.stringify({
        apiVersion: "v1",
        kind: "ConfigMap",
        metadata: { name: "a" },
        data: { a: noise(100_000) },
      }),
    },
  ],
};

function payload(props: object, restore?: RestoreRequest, stage?: RotationStage): string {
  const { model, nodes } = managedNodes(nodeProps(5, 0), props, {
    defaults: 2,
    cniVersion: "1.20.2",
    cloud: { name: "openstack", config: CLOUD },
  });
  const node = { ...nodes[0]!, etcdDisk: { devices: ["/dev/disk/by-id/virtio-0"], founding: false } };
  const keys = stage && keysAtStage(createRotationKeys(SECRETS, undefined, {}), stage);
  const staged = keys
    ? { ...model, secrets: keys.worker, controlPlane: { ...model.controlPlane!, secrets: keys.controlPlane } }
    : model;
  return toIgnition(
    nodeConfigBuilder(staged, { cloud: openStack, restore, adminGroup: "kube-cluster:admins:20270131093045" })(node),
  );
}

test("with every option and large manifests, a control plane has 16 kB left for the user's files", () => {
  expect(LIMIT - payload(EVERY_OPTION).length).toBeGreaterThan(16_000);
  // Random text hardly compresses.
  const files = [{ path: "/etc/own", contents: noise(11_000) }];
  expect(readPayload(payload({ ...EVERY_OPTION, files })).files["/etc/own"]).toBe(files[0]?.contents);
});

test.each(["trust", "switch"] as const)("the stage %s takes up to 2 kB of that room", (stage) => {
  const taken = payload(EVERY_OPTION, undefined, stage).length - payload(EVERY_OPTION).length;
  expect(Math.ceil(taken / 1000)).toBe(2);
});

test("a member that restores has its scripts from the start", () => {
  const { files } = readPayload(
    payload(EVERY_OPTION, { plannedAt: "2026-01-01T00:00:00Z", nodes: ["cp1"], object: "a" }),
  );
  const scripts = Object.keys(files).map((path) => path.replace("/opt/kube-cluster/", ""));
  expect(scripts).toEqual(expect.arrayContaining(["restore.sh", "snapshots.sh", "bucket.sh"]));
  expect(scripts).not.toContain("addons.sh");
});
