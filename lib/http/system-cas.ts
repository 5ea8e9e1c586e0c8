// Finds the system's CAs. kubectl and Terraform's providers trust them, but Node trusts only its built-in list.
import { X509Certificate } from "node:crypto";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as tls from "node:tls";
import { orUndefined } from "../util/or-undefined";
import { readTextFile } from "../util/text-file";

const CA_FILES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/tls/cacert.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const FOLDERS = ["/etc/ssl/certs", "/etc/pki/tls/certs"];

/** Returns PEM certificates. Unreadable ones are left out, because OpenSSL would ignore all that follow them. */
export function systemCas({ SSL_CERT_FILE: file, SSL_CERT_DIR: folders } = process.env): string[] {
  const read = (path: string): string[] => orUndefined(() => [readTextFile(path)]) ?? [];
  const fromFile = (file ? [file] : CA_FILES).flatMap(read).slice(0, 1);
  const fromFolders = (folders ? folders.split(delimiter) : FOLDERS).flatMap((folder) =>
    (orUndefined(() => readdirSync(folder)) ?? []).flatMap((name) => read(join(folder, name))),
  );
  // The certificate stores of macOS and Windows are not files. Node can read them since version 22.15.
  const { getCACertificates } = tls as { getCACertificates?: (type: "system") => string[] };
  const texts = [...fromFile, ...fromFolders, ...(getCACertificates?.("system") ?? [])];
  const blocks = texts.flatMap(
    (text) => text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [],
  );
  return [...new Set(blocks)].flatMap((block) => orUndefined(() => new X509Certificate(block).toString()) ?? []);
}
