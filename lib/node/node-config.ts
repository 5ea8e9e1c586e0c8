import { isIPv4 } from "node:net";
import { nodeBinaries } from "../addons/binaries";
import type { Cloud } from "../model/cloud";
import type { ConfigFragment, NodeConfig, NodeModel, NodeUnit, RestoreRequest } from "../model/node";
import { revisionOf } from "../model/revision";
import { rotationLabel } from "../model/rotation";
import type { ClusterModel } from "../model/settings";
import { issuerOf } from "../pki/certificate";
import { endpointUrl } from "../util/endpoint";
import { asText } from "../util/text";
import { agentFragmentBuilder } from "./agent";
import { backupFragments } from "./backup";
import { unitConfigHashes } from "./config-hashes";
import { containerdFragment } from "./containerd";
import { controlPlaneFragment } from "./control-plane";
import { mirrored, proxyEnvironment } from "./downloads";
import { etcdFragment, etcdManifest, isEtcdMember } from "./etcd";
import { asConfigFields } from "./etcd-settings";
import { hostFragment } from "./host";
import { INSTALLED_FILES, installedFilesOf } from "./installed-files";
import { apiUrlFor, kubeletFragment } from "./kubelet";
import { json, NODE_SETTINGS, secretFile } from "./layout";
import { osUpdateFragments } from "./os-update";
import { script, scriptUnit } from "./scripts";
import { kubeProxyPatch, verificationOf } from "./verification";

/** Returns the contents of node.json. The scripts read settings from it, so user input never becomes shell code. */
function scriptSettings(
  { shared, controlPlane }: ClusterModel,
  node: NodeModel,
  config: NodeConfig,
  { raisesEtcd, adminGroup }: BuildOptions,
): object {
  const { binaries: mirror, checksums } = shared.mirrors;
  const binaries = Object.entries(nodeBinaries(shared.version, checksums)).map(([architecture, downloads]) => [
    architecture,
    Object.fromEntries(Object.entries(downloads).map(([name, file]) => [name, mirrored(file, mirror, checksums)])),
  ]);
  const members = node.role === "worker" ? undefined : controlPlane?.etcd.members;
  return {
    name: node.name,
    role: node.role,
    address: node.address,
    version: shared.version,
    defaults: shared.defaults,
    hardening: shared.hardening,
    revision: config.revision,
    rotation: shared.rotation && rotationLabel(shared.rotation),
    admins: node.role === "control-plane" ? adminGroup : undefined,
    stamps: unitConfigHashes(shared, config),
    api: apiUrlFor(shared, node),
    apis: [...new Set([apiUrlFor(shared, node), endpointUrl(shared.internalEndpoint).origin])],
    binaries: Object.fromEntries(binaries) as object,
    proxy: proxyEnvironment(shared),
    etcd: members && {
      member: members.some(({ name }) => name === node.name),
      peers: members.filter(({ name }) => name !== node.name).map(({ address }) => address),
      devices: node.etcdDisk?.devices ?? [],
      founding: node.etcdDisk?.founding ?? true,
      raise: raisesEtcd,
      manifest: etcdManifest(shared),
      quota: asConfigFields(controlPlane?.etcd.extraArgs ?? {})["quota-backend-bytes"],
    },
    kubeProxyPatch: controlPlane && node.role === "control-plane" ? kubeProxyPatch(controlPlane) : undefined,
    verify: verificationOf(controlPlane, node),
  };
}

function bootFragment({ shared, controlPlane }: ClusterModel, node: NodeModel): ConfigFragment {
  const install = ["RemainAfterExit=yes", "[Install]", "WantedBy=multi-user.target"];
  return {
    files: [
      "common.sh",
      "boot.sh",
      "host.sh",
      "binaries.sh",
      "delete-stale-node.sh",
      ...(shared.hardening ? ["harden.sh"] : []),
      ...(verificationOf(controlPlane, node) ? ["verify.sh"] : []),
    ].map(script),
    units: [
      { name: "kube-cluster.service", contents: scriptUnit("Bring this Kubernetes node up", "boot.sh", ...install) },
    ],
  };
}

/** Merges units of the same name. The later unit's fields and drop-ins override the earlier unit's. */
function mergeUnits(units: readonly NodeUnit[]): NodeUnit[] {
  const byName = new Map<string, NodeUnit>();
  for (const unit of units) {
    const earlier = byName.get(unit.name);
    const dropins = new Map(
      [...(earlier?.dropins ?? []), ...(unit.dropins ?? [])].map((dropin) => [dropin.name, dropin]),
    );
    byName.set(unit.name, { ...earlier, ...unit, dropins: [...dropins.values()] });
  }
  return [...byName.values()].map((unit) => ({
    ...unit,
    enabled: unit.enabled ?? (/^\s*\[Install\]/m.test(unit.contents ?? "") ? true : undefined),
  }));
}

/** Adds node.json and inventory.json. The serial is the current time, so that the node rejects older updates. */
function withMetadataFiles(
  model: ClusterModel,
  node: NodeModel,
  options: BuildOptions,
  config: NodeConfig,
): NodeConfig {
  const settings = scriptSettings(model, node, config, options);
  const files = [...config.files, secretFile(NODE_SETTINGS, json(settings))];
  return {
    ...config,
    files: [...files, secretFile(INSTALLED_FILES, json(installedFilesOf({ ...config, files }, Date.now())))],
  };
}

interface BuildOptions {
  /** Required for a control plane of a cluster that has a cloud controller. */
  readonly cloud?: Pick<Cloud, "addons">;
  readonly restore?: RestoreRequest;
  /** Makes a running etcd member move to the floor of its minor. See `etcd_image` in common.sh. */
  readonly raisesEtcd?: boolean;
  /** A new control plane binds this group, so that the kubeconfig works without the gate. It is in no revision. */
  readonly adminGroup?: string;
}

/** Returns a function that builds the config of any node. Each call issues new certificates. */
export function nodeConfigBuilder(model: ClusterModel, options: BuildOptions = {}): (node: NodeModel) => NodeConfig {
  const { shared, secrets, controlPlane } = model;
  const { cloud, restore } = options;
  const cluster = issuerOf({ certificate: secrets.clusterCertificate, key: secrets.clusterKey });
  const agentOf = agentFragmentBuilder(secrets);

  const roleFragments = (node: NodeModel): ConfigFragment[] => {
    if (node.role === "worker") return [];
    if (!controlPlane) throw new Error(`${node.name} is not a worker, but only a worker's secrets were given`);
    const full = { ...model, controlPlane };
    return [
      ...(isEtcdMember(controlPlane, node) ? [etcdFragment(full, node), ...backupFragments(full, node, restore)] : []),
      ...(node.role === "etcd" ? [] : [controlPlaneFragment(full, node, cloud)]),
    ];
  };

  return (node) => {
    if (!isIPv4(node.address)) throw new Error(`${node.name}: address ${JSON.stringify(node.address)} is not IPv4`);
    // The user's files and units come last, so that they override the library's.
    const fragments = [
      hostFragment(shared, node),
      containerdFragment(shared),
      kubeletFragment(model, node, cluster),
      bootFragment(model, node),
      agentOf(node.name),
      ...osUpdateFragments(shared),
      ...roleFragments(node),
      shared,
      node,
    ];
    return withMetadataFiles(model, node, options, {
      node: node.name,
      revision: revisionOf(model, node),
      sshKeys: [...new Set(shared.sshKeys.map((key) => key.trim()))],
      files: [
        ...new Map(
          fragments
            .flatMap((fragment) => fragment.files)
            .map((file) => [file.path, { ...file, contents: asText(file.contents) }]),
        ).values(),
      ],
      units: mergeUnits(fragments.flatMap((fragment) => fragment.units ?? [])),
    });
  };
}
