import type { HealthRequest } from "../../model/health-request";
import type { Expectation } from "../../model/steps";

export function healthRequest({
  since = {},
  controlPlaneNodes,
  etcdNodes,
  workerNodes,
  ...rest
}: Expectation): HealthRequest {
  const expected = (ids?: readonly string[]): HealthRequest["workerNodes"] =>
    ids?.map((id) => ({ id, since: since[id] }));
  return {
    ...rest,
    controlPlaneNodes: expected(controlPlaneNodes),
    etcdNodes: expected(etcdNodes),
    workerNodes: expected(workerNodes),
  };
}
