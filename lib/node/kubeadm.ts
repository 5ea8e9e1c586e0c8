import { literal } from "../addons/objects";
import type { NodeFile, NodeModel } from "../model/node";
import { PORTS } from "../model/ports";
import type { Flags, FullModel } from "../model/settings";
import { endpointUrl } from "../util/endpoint";
import { asText } from "../util/text";
import { apiServerFiles, apiServerFlags, AUDIT_DIR, filesToMount } from "./api-server";
import { podConfigHash } from "./config-hashes";
import { proxyEnvironment } from "./downloads";
import { isEtcdMember } from "./etcd";
import { CONFIG_DIR, json, PKI_DIR, secretFile, VOLUME_PLUGIN_DIR } from "./layout";

const PATCH_DIR = `${CONFIG_DIR}/patches`;

/** The controllers create their service accounts one by one, which takes seconds at the default of 20 a second. */
const CONTROLLER_RATE = { "kube-api-qps": "100", "kube-api-burst": "200" };

/** Escapes each value, because Kubernetes expands `$` in a pod's command and environment. */
const valuesOf = (value: Flags[string] | undefined): string[] =>
  [value ?? []].flat().map((each) => literal(asText(each)));

/** Returns the first value of each name. `repeatedFlags` has the others. */
function pairs(values: Partial<Flags>): { name: string; value: string }[] {
  return Object.entries(values).flatMap(([name, all]) =>
    valuesOf(all)
      .slice(0, 1)
      .map((value) => ({ name, value })),
  );
}

/** A JSON patch that appends the further values of each flag. kubeadm itself would sort them, and their order matters. */
function repeatedFlags(model: FullModel): object[] {
  return Object.entries(apiServerFlags(model)).flatMap(([name, all]) =>
    valuesOf(all)
      .slice(1)
      .map((value) => ({ op: "add", path: "/spec/containers/0/command/-", value: `--${name}=${value}` })),
  );
}

interface Component {
  readonly extraArgs: readonly object[];
  readonly extraEnvs?: readonly object[];
  readonly extraVolumes?: readonly object[];
}

function apiServer(model: FullModel, mounted: readonly NodeFile[]): Component {
  const audit = { name: "audit", hostPath: AUDIT_DIR, mountPath: AUDIT_DIR, pathType: "DirectoryOrCreate" };
  return {
    extraArgs: pairs(apiServerFlags(model)),
    extraEnvs: pairs(proxyEnvironment(model.shared) ?? {}),
    extraVolumes: [
      ...(model.controlPlane.apiServer.auditLog ? [audit] : []),
      ...mounted.map(({ path }, index) => ({
        name: `file-${index}`,
        hostPath: path,
        mountPath: path,
        pathType: "File",
        readOnly: true,
      })),
    ],
  };
}

function configuration(model: FullModel, node: NodeModel): string {
  const { shared, controlPlane } = model;
  const apiVersion = "kubeadm.k8s.io/v1beta4";
  const endpoint = endpointUrl(shared.internalEndpoint);
  // An API server uses only its local etcd member, so that it is unaffected when another control plane loses power.
  const etcdHosts = isEtcdMember(controlPlane, node) ? ["127.0.0.1"] : controlPlane.etcd.members.map((m) => m.address);
  // The gate probes the controller manager and scheduler through the pod proxy, which cannot reach loopback.
  const reachable = { "bind-address": "0.0.0.0" };
  const init = {
    apiVersion,
    kind: "InitConfiguration",
    localAPIEndpoint: { advertiseAddress: node.address, bindPort: PORTS.api },
    nodeRegistration: { name: node.name, criSocket: "unix:///run/containerd/containerd.sock" },
    patches: repeatedFlags(model).length > 0 ? { directory: PATCH_DIR } : undefined,
  };
  const cluster = {
    apiVersion,
    kind: "ClusterConfiguration",
    clusterName: shared.name,
    kubernetesVersion: `v${shared.version}`,
    controlPlaneEndpoint: `${endpoint.hostname}:${endpoint.port || 443}`,
    networking: { podSubnet: shared.podCidr, serviceSubnet: shared.serviceCidr },
    ...(controlPlane.addons.cni.kubeProxy === false && { proxy: { disabled: true } }),
    etcd: {
      external: {
        endpoints: etcdHosts.map((host) => `https://${host}:${PORTS.etcdClient}`),
        caFile: `${PKI_DIR}/etcd/ca.crt`,
        certFile: `${PKI_DIR}/apiserver-etcd-client.crt`,
        keyFile: `${PKI_DIR}/apiserver-etcd-client.key`,
      },
    },
  };
  const withHash = (name: string, component: Component, readsAtStart?: unknown): Component => ({
    ...component,
    extraEnvs: [...(component.extraEnvs ?? []), podConfigHash(shared, name, [cluster, component, readsAtStart])],
  });
  const mounted = filesToMount(model, node);
  const components = {
    apiServer: withHash("kube-apiserver", apiServer(model, mounted), [
      controlPlane.apiServer,
      shared.trustedCas,
      ...mounted,
    ]),
    controllerManager: withHash("kube-controller-manager", {
      extraArgs: pairs({ ...reachable, ...CONTROLLER_RATE, "flex-volume-plugin-dir": VOLUME_PLUGIN_DIR }),
    }),
    scheduler: withHash("kube-scheduler", { extraArgs: pairs(reachable) }),
  };
  return `${json(init)}---\n${json({ ...cluster, ...components })}`;
}

export function kubeadmFiles(model: FullModel, node: NodeModel): NodeFile[] {
  const patch = repeatedFlags(model);
  return [
    secretFile(`${CONFIG_DIR}/kubeadm.yaml`, configuration(model, node)),
    ...(patch.length > 0 ? [secretFile(`${PATCH_DIR}/kube-apiserver+json.json`, json(patch))] : []),
    ...apiServerFiles(model),
  ];
}
