import { createPublicKey } from "node:crypto";
import { addonFiles } from "../addons";
import { kubeconfigOf } from "../kube/kubeconfig-text";
import type { Cloud } from "../model/cloud";
import type { ConfigFragment, NodeFile, NodeModel } from "../model/node";
import type { ClusterModel, FullControlPlane } from "../model/settings";
import type { Issuer, KeyPair } from "../pki/certificate";
import { ADMIN } from "../pki/clients";
import type { CaName } from "../pki/secrets";
import { addressAt } from "../util/cidr";
import { hostOf } from "../util/endpoint";
import { mirrored, proxyEnvironment } from "./downloads";
import { kubeadmFiles } from "./kubeadm";
import { apiUrlFor } from "./kubelet";
import { KUBERNETES_DIR, pairFiles, PKI_DIR, publicFile, secretFile } from "./layout";
import { script, scriptUnit } from "./scripts";

export type Issuers = Readonly<Record<CaName, Issuer>>;

const KUBELET_CLIENT = "kube-apiserver-kubelet-client";
/**
 * The API server's certificate is valid this much longer than the others, because Terraform must read a cluster's
 * dependents before it can recover or destroy the cluster. This adds no risk: the CA's key is on the same node.
 */
const API_GRACE_MS = 365 * 24 * 3600_000;
const SERVICE_NAMES = [
  "kubernetes",
  "kubernetes.default",
  "kubernetes.default.svc",
  "kubernetes.default.svc.cluster.local",
];

function credentials(model: ClusterModel, controlPlane: FullControlPlane, node: NodeModel, issue: Issuers): NodeFile[] {
  const { shared, secrets } = model;
  const { validityMs } = shared;
  const client = (issuer: Issuer, commonName: string, organizations: readonly string[] = []): KeyPair =>
    issuer({ commonName, organizations, usages: ["client"], validityMs });
  const config = (file: string, userName: string, groups?: readonly string[]): NodeFile => {
    const { certificate, key } = client(issue.cluster, userName, groups);
    const server = { host: apiUrlFor(shared, node), clusterCaCertificate: secrets.clusterCertificate };
    const text = kubeconfigOf({ ...server, clientCertificate: certificate, clientKey: key });
    return secretFile(`${KUBERNETES_DIR}/${file}.conf`, text);
  };
  const hosts = [
    node.name,
    node.address,
    "localhost",
    "127.0.0.1",
    addressAt(shared.serviceCidr, 1),
    ...SERVICE_NAMES,
    ...[shared.internalEndpoint, ...controlPlane.endpoints].map(hostOf),
    ...controlPlane.apiServer.extraSans,
  ];
  const { serviceAccountKey, etcdCertificate, frontProxyCertificate } = controlPlane.secrets;
  return [
    // This is the only CA key on any node. The controller manager signs CSRs with it.
    secretFile(`${PKI_DIR}/ca.key`, secrets.clusterKey),
    publicFile(`${PKI_DIR}/etcd/ca.crt`, etcdCertificate),
    publicFile(`${PKI_DIR}/front-proxy-ca.crt`, frontProxyCertificate),
    secretFile(`${PKI_DIR}/sa.key`, serviceAccountKey),
    publicFile(
      `${PKI_DIR}/sa.pub`,
      createPublicKey(serviceAccountKey).export({ type: "spki", format: "pem" }).toString(),
    ),
    ...pairFiles(
      "apiserver",
      issue.cluster({ commonName: "kube-apiserver", usages: ["server"], hosts, validityMs: validityMs + API_GRACE_MS }),
    ),
    ...pairFiles("apiserver-kubelet-client", client(issue.cluster, KUBELET_CLIENT, ADMIN.groups)),
    ...pairFiles("apiserver-etcd-client", client(issue.etcd, "kube-apiserver-etcd-client")),
    ...pairFiles("front-proxy-client", client(issue.frontProxy, "front-proxy-client")),
    config("admin", ADMIN.user, ADMIN.groups),
    config("controller-manager", "system:kube-controller-manager"),
    config("scheduler", "system:kube-scheduler"),
  ];
}

export function controlPlaneFragment(
  model: ClusterModel,
  controlPlane: FullControlPlane,
  node: NodeModel,
  issue: Issuers,
  cloud: Pick<Cloud, "addons"> | undefined,
): ConfigFragment {
  const { shared } = model;
  const addons = addonFiles(
    {
      ...controlPlane.addons,
      kubernetesVersion: shared.version,
      podCidr: shared.podCidr,
      proxyEnvironment: proxyEnvironment(shared),
      locate: (download) => mirrored(download, shared.mirrors.manifests, shared.mirrors.checksums),
    },
    cloud,
  );
  return {
    files: [
      ...credentials(model, controlPlane, node, issue),
      ...kubeadmFiles(shared, controlPlane, node),
      ...addons,
      ...["control-plane.sh", "cluster.sh", "addons.sh"].map(script),
    ],
    units: [
      {
        name: "kube-cluster-addons.service",
        contents: scriptUnit("Apply the cluster's add-ons", "cluster.sh"),
      },
    ],
  };
}
