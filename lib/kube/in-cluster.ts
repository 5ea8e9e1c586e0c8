import { readFileSync } from "node:fs";
import { ApiClient } from "./client";

const FOLDER = "/var/run/secrets/kubernetes.io/serviceaccount";
const REREAD_MS = 60_000;

/** Returns a function that gives a pod its client. The kubelet renews the token and the CAs, so they are read again. */
export function inClusterClient(): () => ApiClient {
  const { KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port = "" } = process.env;
  const read = (name: string): string => readFileSync(`${FOLDER}/${name}`, "utf8");
  let current: { client: ApiClient; files: string; readAt: number } | undefined;
  return () => {
    if (current && Date.now() - current.readAt < REREAD_MS) return current.client;
    const connection = { host: `https://${host}:${port}`, clusterCaCertificate: read("ca.crt"), token: read("token") };
    const files = JSON.stringify(connection);
    current = {
      client: current?.files === files ? current.client : new ApiClient(connection),
      files,
      readAt: Date.now(),
    };
    return current.client;
  };
}
