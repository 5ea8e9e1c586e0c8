import { X509Certificate } from "node:crypto";
import type { Validity } from "../http/transport";
import type { ApiClient } from "../kube";
import type { CertificateReport } from "./report";

/** Describes the certificates that the endpoints served, and the client certificate. */
export function reportCertificates(client: ApiClient, endpoints: readonly ApiClient[]): CertificateReport[] {
  const reports = endpoints.flatMap(({ host, servingCertificate }) =>
    servingCertificate ? describe("serving", host, servingCertificate, client.clockSkewMs) : [],
  );
  if (!client.clientCertificate) return reports;

  const { subject, validFrom, validTo } = new X509Certificate(client.clientCertificate);
  const validity = { notBefore: new Date(validFrom), notAfter: new Date(validTo) };
  return [...reports, ...describe("client", /^CN=(.*)$/m.exec(subject)?.[1] ?? "", validity, client.clockSkewMs)];
}

export function certificateWarnings(certificates: readonly CertificateReport[]): string[] {
  return certificates
    .filter(({ expiresSoon }) => expiresSoon)
    .map(({ use, name, expiresAt }) => {
      const verb = Date.parse(expiresAt) < Date.now() ? "expired" : "expires";
      return `the ${use} certificate of ${name} ${verb} at ${expiresAt}`;
    });
}

function describe(
  use: CertificateReport["use"],
  name: string,
  validity: Validity,
  skewMs: number,
): CertificateReport[] {
  const [start, end] = [validity.notBefore.getTime(), validity.notAfter.getTime()];
  if (Number.isNaN(end)) return [];
  const expiresAt = validity.notAfter.toISOString().replace(".000", "");
  return [{ use, name, expiresAt, expiresSoon: end - (Date.now() + skewMs) < (end - start) / 3 }];
}
