import { ApiClient } from "../../kube";
import type { DestroyContext } from "../../model/managed-nodes";
import { ADMIN, issueClient } from "../../pki/clients";

/** With a certificate made now, since any that state holds may have expired. */
export function connect({ endpoint, certificate, key }: DestroyContext, timeoutMs: number): ApiClient {
  const client = issueClient({ certificate, key }, ADMIN, timeoutMs + 24 * 3600_000);
  return new ApiClient({
    host: endpoint,
    clusterCaCertificate: certificate,
    clientCertificate: client.certificate,
    clientKey: client.key,
  });
}
