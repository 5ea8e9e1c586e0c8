import { X509Certificate } from "node:crypto";
import type { Validity } from "../http/transport";
import type { ApiClient } from "../kube";
import type { CertificateReport } from "./report";

export function reportCertificates(client: ApiClient, endpoints: readonly ApiClient[]): CertificateReport[] {
  function describe(use: CertificateReport["use"], name: string, validity: Validity): CertificateReport[] {
    const [start, end] = [Date.parse(validity.validFrom), Date.parse(validity.validTo)];
    if (Number.isNaN(end)) return [];
    const expiresAt = new Date(end).toISOString().replace(".000", "");
    return [{ use, name, expiresAt, expiresSoon: end - (Date.now() + client.clockSkewMs) < (end - start) / 3 }];
  }

  const reports = endpoints.flatMap(({ host, servingCertificate }) =>
    servingCertificate ? describe("serving", host, servingCertificate) : [],
  );
  if (!client.clientCertificate) return reports;

  const certificate = new X509Certificate(client.clientCertificate);
  return [...reports, ...describe("client", /^CN=(.*)$/m.exec(certificate.subject)?.[1] ?? "", certificate)];
}

export function certificateWarnings(certificates: readonly CertificateReport[]): string[] {
  return certificates
    .filter(({ expiresSoon }) => expiresSoon)
    .map(({ use, name, expiresAt }) => {
      const verb = Date.parse(expiresAt) < Date.now() ? "expired" : "expires";
      return `the ${use} certificate of ${name} ${verb} at ${expiresAt}`;
    });
}
