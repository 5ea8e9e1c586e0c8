import { type ApiError, isApiError, orApiError } from "../../http/errors";
import type { Reader } from "../../kube";
import type { CheckOutcome, EndpointReport } from "../report";
import { allReady } from "./outcome";

export interface EndpointObservation {
  readonly report: EndpointReport;
  /** The endpoint answered and accepted the credentials. */
  readonly reachable: boolean;
}

export async function observeEndpoint(reader: Reader): Promise<EndpointObservation> {
  // Anyone may read /readyz, so /api is read to verify the credentials. Neither path needs any RBAC permission.
  const [login, readiness] = await Promise.all([orApiError(reader.get("/api")), reader.probe("/readyz")]);
  const loginError = isApiError(login) && login.kind !== "forbidden" ? login : undefined;
  // A gateway in front of the API may hide /readyz. That is accepted only if /api could be read.
  const isHidden = !isApiError(login) && isApiError(readiness, "forbidden", "not-found");
  const error = loginError ?? (isHidden ? undefined : readiness);
  return { report: describeEndpoint(reader.client.host, error), reachable: !loginError };
}

export function describeEndpoint(url: string, error: ApiError | undefined): EndpointReport {
  if (!error) return { url, ready: true, detail: "ready" };
  const { kind, status, code, reason } = error;
  return { url, ready: false, detail: reason, error: { kind, status, code } };
}

export function checkEndpoints(endpoints: readonly EndpointReport[]): CheckOutcome {
  const items = endpoints.map(({ url, ready, detail }) => ({ name: url, ready, detail }));
  return allReady(items, adviseOn(endpoints.find(({ ready }) => !ready)?.error));
}

function adviseOn(error: EndpointReport["error"]): string {
  if (error?.code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return "Use an address that the certificate names, or set tls-server-name in the kubeconfig.";
  }
  if (error?.kind === "untrusted") {
    return "Check that the kubeconfig's CA is this cluster's, and that this machine's clock is right.";
  }
  if (error?.kind === "unauthorized") {
    return "Check that the kubeconfig's credentials belong to this cluster and have not expired.";
  }
  if (error?.status)
    return "The address answers, but is not a ready API server. Read the API server's and etcd's logs.";
  return "Check that the control planes are running, and that firewalls and allow-lists admit this machine.";
}
