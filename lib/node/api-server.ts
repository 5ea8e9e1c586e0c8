// The API server's flags, and the files that they name.
import { posix } from "node:path";
import type { NodeFile, NodeModel } from "../model/node";
import type { Flags, FullModel } from "../model/settings";
import { asText, unindent } from "../util/text";
import { authenticationConfig, limitsAnonymousAccess } from "./authentication";
import { json, PKI_DIR, publicFile, secretFile } from "./layout";

// These files are below pki/, which kubeadm already mounts into the API server.
const ENCRYPTION = `${PKI_DIR}/encryption.json`;
const AUTHENTICATION = `${PKI_DIR}/authentication.json`;
const AUDIT_POLICY = `${PKI_DIR}/audit-policy.yaml`;
const OIDC_CA = `${PKI_DIR}/oidc-ca.crt`;
export const AUDIT_DIR = "/var/log/kubernetes";
const MOUNTED_BY_KUBEADM =
  /^\/(etc\/(ssl\/certs|pki\/(ca-trust|tls\/certs)|ca-certificates)|usr\/local\/share\/ca-certificates)\//;

/** A stopping API server keeps serving until the load balancer has seen three failed checks. */
const GRACEFUL_SHUTDOWN_ARGS = {
  "shutdown-delay-duration": "10s",
  "shutdown-watch-termination-grace-period": "2s",
};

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

export function apiServerFlags({ controlPlane }: FullModel): Partial<Flags> {
  const { oidc, auditLog, extraArgs } = controlPlane.apiServer;
  const usesFile = limitsAnonymousAccess(extraArgs);
  return {
    "encryption-provider-config": ENCRYPTION,
    "kubelet-certificate-authority": `${PKI_DIR}/ca.crt`,
    // Open watches would otherwise keep a stopping server alive until it is killed.
    "shutdown-send-retry-after": "true",
    ...(controlPlane.etcd.members.length > 1 && GRACEFUL_SHUTDOWN_ARGS),
    ...(oidc &&
      !usesFile && {
        "oidc-issuer-url": oidc.issuerUrl,
        "oidc-client-id": oidc.clientId,
        "oidc-username-claim": oidc.usernameClaim,
        "oidc-username-prefix": oidc.usernamePrefix,
        "oidc-groups-claim": oidc.groupsClaim,
        "oidc-groups-prefix": oidc.groupsPrefix,
        "oidc-ca-file": oidc.caCertificate && OIDC_CA,
      }),
    ...(auditLog && {
      "audit-policy-file": AUDIT_POLICY,
      "audit-log-path": `${AUDIT_DIR}/audit.log`,
      "audit-log-maxage": String(auditLog.maxAgeDays),
      "audit-log-maxsize": "100",
      "audit-log-maxbackup": "10",
    }),
    ...extraArgs,
    ...(usesFile && { "anonymous-auth": undefined, "authentication-config": AUTHENTICATION }),
  };
}

/** Returns the user's files that the API server must see: those that a flag names, and those that such a file names. */
export function filesToMount({ shared, controlPlane }: FullModel, node: NodeModel): NodeFile[] {
  const files = new Map([...shared.files, ...node.files].map((file) => [file.path, file]));
  const named = new Set<NodeFile>();
  const addNamedIn = (text: string, folder: string): void => {
    for (const word of asText(text).split(/[\s"',:=[\]{}]+/)) {
      const file = files.get(posix.resolve(folder, word));
      if (file) named.add(file);
    }
  };
  for (const value of Object.values(controlPlane.apiServer.extraArgs).flat()) {
    const whole = files.get(value);
    if (whole) named.add(whole);
    else addNamedIn(value, "/");
  }
  // A Set's iteration also visits the entries that are added on the way.
  for (const { path, contents } of named) addNamedIn(contents, posix.dirname(path));
  return [...named].filter(({ path }) => !MOUNTED_BY_KUBEADM.test(path));
}

export function apiServerFiles({ shared, controlPlane }: FullModel): NodeFile[] {
  const { apiServer, secrets } = controlPlane;
  const { oidc, auditLog, extraArgs } = apiServer;
  const keys = [{ name: "key1", secret: secrets.encryptionKey }];
  const encryption = {
    apiVersion: "apiserver.config.k8s.io/v1",
    kind: "EncryptionConfiguration",
    resources: [{ resources: ["secrets"], providers: [{ aescbc: { keys } }, { identity: {} }] }],
  };
  return [
    secretFile(ENCRYPTION, json(encryption)),
    ...(auditLog ? [publicFile(AUDIT_POLICY, auditLog.policy ?? DEFAULT_AUDIT_POLICY)] : []),
    ...(oidc?.caCertificate ? [publicFile(OIDC_CA, unindent(oidc.caCertificate))] : []),
    ...(limitsAnonymousAccess(extraArgs)
      ? [publicFile(AUTHENTICATION, json(authenticationConfig(apiServer, shared.version)))]
      : []),
  ];
}
