import { isIPv4 } from "node:net";
import { nodeBinaries } from "../addons/binaries";
import type { Cloud } from "../model/cloud";
import type { ConfigFragment, NodeConfig, NodeModel, NodeUnit, RestoreRequest } from "../model/node";
import { revisionOf } from "../model/revision";
import type { ClusterModel } from "../model/settings";
import { issuerOf } from "../pki/certificate";
import { endpointUrl } from "../util/endpoint";
import { agentPart } from "./agent";
import { backupParts } from "./backup";
import { unitConfigHashes } from "./config-hashes";
import { containerdPart } from "./containerd";
import { controlPlanePart } from "./control-plane";
import { mirrored, proxyEnvironment } from "./downloads";
import { etcdPart, isEtcdMember } from "./etcd";
import { hostPart } from "./host";
import { INSTALLED_FILES, installedFilesOf } from "./installed-files";
import { apiUrlFor, kubeletPart } from "./kubelet";
import { CONFIG_DIR, json, secretFile } from "./layout";
import { script, scriptUnit } from "./scripts";

/** What the scripts read, as JSON, so that no user's text is ever part of a shell script. */
function scriptSettings({ shared, controlPlane }: ClusterModel, node: NodeModel, set: NodeConfig): object {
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
    revision: set.revision,
    stamps: unitConfigHashes(shared, set),
    api: apiUrlFor(shared, node),
    apis: [...new Set([apiUrlFor(shared, node), endpointUrl(shared.internalEndpoint).origin])],
    binaries: Object.fromEntries(binaries) as object,
    proxy: proxyEnvironment(shared),
    etcd: members && {
      member: members.some(({ name }) => name === node.name),
      peers: members.filter(({ name }) => name !== node.name).map(({ address }) => address),
      devices: node.etcdDisk?.devices ?? [],
      founding: node.etcdDisk?.founding ?? true,
    },
  };
}

function bootPart(): ConfigFragment {
  const install = ["RemainAfterExit=yes", "[Install]", "WantedBy=multi-user.target"];
  return {
    files: ["common.sh", "boot.sh", "host.sh", "binaries.sh", "delete-stale-node.sh"].map(script),
    units: [
      { name: "kube-cluster.service", contents: scriptUnit("Bring this Kubernetes node up", "boot.sh", ...install) },
    ],
  };
}

/** A later unit of the same name adds to an earlier one. */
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
    enabled: unit.enabled ?? (/^\[Install\]/m.test(unit.contents ?? "") ? true : undefined),
  }));
}

/** Adds the two files that tell of the others. With the time as its serial, no earlier set can be replayed to it. */
function withSelfDescription(model: ClusterModel, node: NodeModel, set: NodeConfig): NodeConfig {
  const files = [...set.files, secretFile(`${CONFIG_DIR}/node.json`, json(scriptSettings(model, node, set)))];
  return {
    ...set,
    files: [...files, secretFile(INSTALLED_FILES, json(installedFilesOf({ ...set, files }, Date.now())))],
  };
}

export interface BuildOptions {
  /** Required for a control plane of a cluster that has a cloud controller. */
  readonly cloud?: Pick<Cloud, "addons">;
  readonly restore?: RestoreRequest;
}

/** Gives a function that makes any node's file set, with new leaves each time. */
export function nodeConfigBuilder(
  model: ClusterModel,
  { cloud, restore }: BuildOptions = {},
): (node: NodeModel) => NodeConfig {
  const { shared, secrets, controlPlane } = model;
  const cluster = issuerOf({ certificate: secrets.clusterCertificate, key: secrets.clusterKey });

  const roleParts = (node: NodeModel): ConfigFragment[] => {
    if (node.role === "worker") return [];
    if (!controlPlane) throw new Error(`${node.name} is no worker, but only a worker's secrets were given`);
    const own = controlPlane.secrets;
    const etcd = issuerOf({ certificate: own.etcdCertificate, key: own.etcdKey });
    const frontProxy = issuerOf({ certificate: own.frontProxyCertificate, key: own.frontProxyKey });
    return [
      ...(isEtcdMember(controlPlane, node)
        ? [etcdPart(shared, controlPlane, node, etcd), ...backupParts(shared, controlPlane, node, restore)]
        : []),
      ...(node.role === "etcd"
        ? []
        : [controlPlanePart(model, controlPlane, node, { cluster, etcd, frontProxy }, cloud)]),
    ];
  };

  return (node) => {
    if (!isIPv4(node.address)) throw new Error(`${node.name}: address ${JSON.stringify(node.address)} is not IPv4`);
    // The user's own come last, so that they win.
    const parts = [
      hostPart(shared, node),
      containerdPart(shared),
      kubeletPart(model, node, cluster),
      bootPart(),
      agentPart(secrets, node.name),
      ...roleParts(node),
      shared,
      node,
    ];
    return withSelfDescription(model, node, {
      node: node.name,
      revision: revisionOf(model, node),
      sshKeys: [...new Set(shared.sshKeys.map((key) => key.trim()))],
      files: [...new Map(parts.flatMap((part) => part.files).map((file) => [file.path, file])).values()],
      units: mergeUnits(parts.flatMap((part) => part.units ?? [])),
    });
  };
}
