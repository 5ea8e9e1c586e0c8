import type { NodeFile, NodeModel } from "../model/node";
import { PORTS } from "../model/ports";
import type { FullModel } from "../model/settings";
import { endpointUrl } from "../util/endpoint";
import { podConfigHash } from "./config-hashes";
import { proxyEnvironment } from "./downloads";
import { isEtcdMember } from "./etcd";
import { CONFIG_DIR, json, PKI_DIR, publicFile, secretFile, VOLUME_PLUGIN_DIR } from "./layout";

// These files are below pki/, which kubeadm already mounts into the API server.
const ENCRYPTION = `${PKI_DIR}/encryption.json`;
const AUDIT_POLICY = `${PKI_DIR}/audit-policy.yaml`;
const OIDC_CA = `${PKI_DIR}/oidc-ca.crt`;
const AUDIT_DIR = "/var/log/kubernetes";

/** A stopping API server keeps serving until the load balancer has seen three failed checks. */
const GRACEFUL_SHUTDOWN_ARGS = {
  "shutdown-delay-duration": "10s",
  "shutdown-watch-termination-grace-period": "2s",
};

/** The controllers create their service accounts one by one, which takes seconds at the default of 20 a second. */
const CONTROLLER_RATE = { "kube-api-qps": "100", "kube-api-burst": "200" };

const DEFAULT_AUDIT_POLICY = json({
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["RequestReceived"],
  rules: [
    { level: "None", nonResourceURLs: ["/healthz*", "/livez*", "/readyz*"] },
    { level: "None", resources: [{ group: "coordination.k8s.io", resources: ["leases"] }] },
    { level: "Metadata" },
  ],
});

function pairs(values: Record<string, string | undefined>): { name: string; value: string }[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [{ name, value }]));
}

interface Component {
  readonly extraArgs: readonly object[];
  readonly extraEnvs?: readonly object[];
  readonly extraVolumes?: readonly object[];
}

function apiServer({ shared, controlPlane }: FullModel): Component {
  const { oidc, auditLog, extraArgs } = controlPlane.apiServer;
  return {
    extraArgs: pairs({
      "encryption-provider-config": ENCRYPTION,
      "kubelet-certificate-authority": `${PKI_DIR}/ca.crt`,
      // Open watches would otherwise keep a stopping server alive until it is killed.
      "shutdown-send-retry-after": "true",
      ...(controlPlane.etcd.members.length > 1 && GRACEFUL_SHUTDOWN_ARGS),
      "oidc-issuer-url": oidc?.issuerUrl,
      "oidc-client-id": oidc?.clientId,
      "oidc-username-claim": oidc?.usernameClaim,
      "oidc-username-prefix": oidc?.usernamePrefix,
      "oidc-groups-claim": oidc?.groupsClaim,
      "oidc-groups-prefix": oidc?.groupsPrefix,
      "oidc-ca-file": oidc?.caCertificate && OIDC_CA,
      ...(auditLog && {
        "audit-policy-file": AUDIT_POLICY,
        "audit-log-path": `${AUDIT_DIR}/audit.log`,
        "audit-log-maxage": String(auditLog.maxAgeDays),
        "audit-log-maxsize": "100",
        "audit-log-maxbackup": "10",
      }),
      ...extraArgs,
    }),
    extraEnvs: pairs(proxyEnvironment(shared) ?? {}),
    extraVolumes: auditLog
      ? [{ name: "audit", hostPath: AUDIT_DIR, mountPath: AUDIT_DIR, pathType: "DirectoryOrCreate" }]
      : [],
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
  };
  const cluster = {
    apiVersion,
    kind: "ClusterConfiguration",
    clusterName: shared.name,
    kubernetesVersion: `v${shared.version}`,
    controlPlaneEndpoint: `${endpoint.hostname}:${endpoint.port || 443}`,
    networking: { podSubnet: shared.podCidr, serviceSubnet: shared.serviceCidr },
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
  const components = {
    apiServer: withHash("kube-apiserver", apiServer(model), [controlPlane.apiServer, shared.trustedCas]),
    controllerManager: withHash("kube-controller-manager", {
      extraArgs: pairs({ ...reachable, ...CONTROLLER_RATE, "flex-volume-plugin-dir": VOLUME_PLUGIN_DIR }),
    }),
    scheduler: withHash("kube-scheduler", { extraArgs: pairs(reachable) }),
  };
  return `${json(init)}---\n${json({ ...cluster, ...components })}`;
}

export function kubeadmFiles(model: FullModel, node: NodeModel): NodeFile[] {
  const { oidc, auditLog } = model.controlPlane.apiServer;
  const keys = [{ name: "key1", secret: model.controlPlane.secrets.encryptionKey }];
  const encryption = {
    apiVersion: "apiserver.config.k8s.io/v1",
    kind: "EncryptionConfiguration",
    resources: [{ resources: ["secrets"], providers: [{ aescbc: { keys } }, { identity: {} }] }],
  };
  return [
    secretFile(`${CONFIG_DIR}/kubeadm.yaml`, configuration(model, node)),
    secretFile(ENCRYPTION, json(encryption)),
    ...(auditLog ? [publicFile(AUDIT_POLICY, auditLog.policy ?? DEFAULT_AUDIT_POLICY)] : []),
    ...(oidc?.caCertificate ? [publicFile(OIDC_CA, oidc.caCertificate)] : []),
  ];
}
