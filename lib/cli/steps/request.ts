// Converts the fields that the requests of several steps have in common.
import { ApiClient, loadKubeconfig } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import type { Expectation, KubeAuth } from "../../model/steps";

export function connect(login: KubeAuth): ApiClient {
  return new ApiClient("connection" in login ? login.connection : loadKubeconfig(login.kubeconfig));
}

export function healthRequest({ since = {}, ...expectation }: Expectation): HealthRequest {
  const expected = (ids?: readonly string[]): HealthRequest["workerNodes"] =>
    ids?.map((id) => ({ id, since: since[id] }));
  return {
    ...expectation,
    controlPlaneNodes: expected(expectation.controlPlaneNodes),
    etcdNodes: expected(expectation.etcdNodes),
    workerNodes: expected(expectation.workerNodes),
  };
}
