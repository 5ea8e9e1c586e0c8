import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../../dev/tools";
import { cached, fingerprint } from "../../../dev/tools/cache";
import { goBuild } from "../../../dev/tools/go";

/** Certificates and keys are PEM text. */
export interface CertificateRequest {
  readonly certificate: string;
  readonly ca: string;
  readonly privateKey?: string;
  /** @default any usage */
  readonly usage?: "server" | "client";
  readonly dnsName?: string;
  readonly ip?: string;
  /** @default now */
  readonly at?: Date;
}

export interface CertificateReport {
  /** Why Go rejects the certificate; absent when it accepts it. */
  readonly error?: string;
  /** Present when the request has a private key. */
  readonly keyMatches?: boolean;
  readonly subject: string;
  readonly commonName: string;
  readonly organizations: string[];
  readonly issuer: string;
  readonly dnsNames: string[];
  readonly ipAddresses: string[];
  /** Hexadecimal. */
  readonly serial: string;
  /** RFC 3339. */
  readonly notBefore: string;
  readonly notAfter: string;
  readonly isCa: boolean;
  readonly signatureAlgorithm: string;
  readonly publicKeyAlgorithm: string;
}

export async function goX509Program(): Promise<string> {
  const source = await readFile(join(__dirname, "main.go"), "utf8");
  const directory = await cached(`go-x509-${fingerprint(source)}`, (staging) => goBuild(__dirname, staging, ["."]));
  return join(directory, "go-x509");
}

/** Go's verdict on each certificate, in order, from one process. Rejects when one does not even parse. */
export async function verifyCertificates(requests: readonly CertificateRequest[]): Promise<CertificateReport[]> {
  const { stdout } = await run(await goX509Program(), [], { input: JSON.stringify(requests) });
  return (JSON.parse(stdout) as (CertificateReport | { parseError: string })[]).map((report, index) => {
    if ("parseError" in report) throw new Error(`Go cannot parse certificate ${index}: ${report.parseError}`);
    return report;
  });
}
