// The CAs that Go programs such as kubectl and Terraform's providers trust. Node has a list of its own.
import { X509Certificate } from "node:crypto";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as tls from "node:tls";
import { readTextFile } from "../util/text";

const BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/tls/cacert.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const FOLDERS = ["/etc/ssl/certs", "/etc/pki/tls/certs"];

function orNothing<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** PEM. What cannot be read is left out, since one broken certificate would hide those after it. */
export function systemCas({ SSL_CERT_FILE: file, SSL_CERT_DIR: folders } = process.env): string[] {
  const read = (path: string): string[] => orNothing(() => [readTextFile(path)]);
  const bundle = (file ? [file] : BUNDLES).flatMap(read).slice(0, 1);
  const singles = (folders ? folders.split(delimiter) : FOLDERS).flatMap((folder) =>
    orNothing(() => readdirSync(folder)).flatMap((name) => read(join(folder, name))),
  );
  // The stores of macOS and Windows are not files. Node reads them since 22.15.
  const { getCACertificates } = tls as { getCACertificates?: (type: "system") => string[] };
  const texts = [...bundle, ...singles, ...(getCACertificates?.("system") ?? [])];
  const blocks = texts.flatMap(
    (text) => text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [],
  );
  return [...new Set(blocks)].flatMap((block) => orNothing(() => [new X509Certificate(block).toString()]));
}
