import { type Connection, EXEC_EXTENSION } from "./connection";

const base64 = (pem: string | undefined): string | undefined => pem && Buffer.from(pem).toString("base64");

/** Returns a connection's server settings under the keys of the kubeconfig format. */
export function clusterOf(connection: Connection): object {
  return {
    server: connection.host,
    "certificate-authority-data": base64(connection.clusterCaCertificate),
    "proxy-url": connection.proxyUrl,
    "tls-server-name": connection.tlsServerName,
    "insecure-skip-tls-verify": connection.insecure,
  };
}

/** Returns a self-contained kubeconfig for one connection. It is JSON, which every YAML parser accepts. */
export function kubeconfigOf(connection: Connection): string {
  const { token, username, password, exec, execConfig } = connection;
  const env = Object.entries(exec?.env ?? {}).map(([name, value]) => ({ name, value }));
  const user = {
    "client-certificate-data": base64(connection.clientCertificate),
    "client-key-data": base64(connection.clientKey),
    token,
    username,
    password,
    exec: exec && { ...exec, env, interactiveMode: "IfAvailable" },
  };
  const extensions = execConfig === undefined ? undefined : [{ name: EXEC_EXTENSION, extension: execConfig }];
  return kubeconfigText({ ...clusterOf(connection), extensions }, user);
}

/** `cluster` and `user` use the keys of the kubeconfig format, such as `certificate-authority-data`. */
export function kubeconfigText(cluster: object, user: object): string {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "default", cluster }],
    users: [{ name: "default", user }],
    contexts: [{ name: "default", context: { cluster: "default", user: "default" } }],
    "current-context": "default",
  });
}
