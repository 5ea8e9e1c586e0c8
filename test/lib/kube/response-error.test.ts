import { type ApiError, connectionFailureOf, networkError } from "../../../lib/http/errors";
import { kubeResponseError } from "../../../lib/kube/response-error";

/** Passes the error through networkError, as Reader does, which must keep every field. */
function errorOf(status: number, body: string | object): ApiError {
  const text = typeof body === "string" ? body : JSON.stringify({ kind: "Status", ...body });
  return networkError(
    kubeResponseError({ status, headers: {}, bytes: Buffer.from(text), text, receivedAt: 0 }, "GET /"),
    "",
  );
}

test.each([
  ["dial tcp 192.0.2.1:10250: connect: connection refused", "refused"],
  ["dial tcp 192.0.2.1:10250: connect: no route to host", "unreachable"],
  ["dial tcp 192.0.2.1:10250: i/o timeout", "unreachable"],
  ["read: connection reset by peer", "reset"],
  ["EOF", "reset"],
  ["x509: certificate signed by unknown authority", "other"],
])("classifies the proxy error %j as %s", (cause, upstream) => {
  expect(errorOf(503, { message: `error trying to reach service: ${cause}` }).upstream).toBe(upstream);
});

test("does not blame the pod or kubelet for the API server's own timeout", () => {
  const error = errorOf(500, { message: "etcdserver: request timed out" });
  expect([error.upstream, connectionFailureOf(error)]).toEqual([undefined, "unreachable"]);
});

test("lists the failed checks of a health endpoint", () => {
  const body = "[+]ping ok\n[-]etcd failed: reason withheld\n[-]shutdown failed: reason withheld\n";
  expect(errorOf(500, body)).toMatchObject({
    failedChecks: ["etcd", "shutdown"],
    reason: "HTTP 500: not ready: etcd, shutdown",
  });
});

test("lists the causes of a Status", () => {
  expect(errorOf(429, { details: { causes: [{ reason: "DisruptionBudget" }] } }).causes).toEqual(["DisruptionBudget"]);
});
