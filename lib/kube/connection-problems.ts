import { createPrivateKey, X509Certificate } from "node:crypto";
import { orUndefined } from "../util/or-undefined";
import type { Connection } from "./connection";

const PROXY_PROTOCOLS = ["http:", "https:", "socks5:", "socks5h:"];

/** Lists the mistakes that would make every request over this connection fail. No message quotes a secret. */
export function connectionProblems(connection: Connection): string[] {
  const { host, proxyUrl, clusterCaCertificate, token } = connection;
  const problems: string[] = [];
  if (!isServerUrl(host)) {
    problems.push(`the server "${withoutUserInfo(host)}" is not a URL such as https://203.0.113.10:6443`);
  }
  if (proxyUrl && !hasProtocol(proxyUrl, PROXY_PROTOCOLS)) {
    problems.push(`the proxy "${withoutUserInfo(proxyUrl)}" is not an http://, https:// or socks5:// URL`);
  }
  if (clusterCaCertificate && !orUndefined(() => new X509Certificate(clusterCaCertificate))) {
    problems.push("the CA is not a PEM certificate");
  }
  if (token && /[^\x20-\x7e]/.test(token)) problems.push("the token contains a line break or a non-ASCII character");
  return [...problems, ...clientCertificateProblems(connection)];
}

export function clientCertificateProblems({ clientCertificate, clientKey }: Partial<Connection>): string[] {
  if (!clientCertificate && !clientKey) return [];
  if (!clientCertificate || !clientKey) return ["a client certificate and its key must be given together"];
  const certificate = orUndefined(() => new X509Certificate(clientCertificate));
  if (!certificate) return ["the client certificate is not a PEM certificate"];
  // The empty passphrase keeps OpenSSL from asking for one on the terminal.
  const key = orUndefined(() => createPrivateKey({ key: clientKey, passphrase: "" }));
  if (!key) return ["the client key is not an unencrypted PEM private key"];
  return certificate.checkPrivateKey(key) ? [] : ["the client key does not belong to the client certificate"];
}

export function isServerUrl(text: string): boolean {
  return hasProtocol(text, ["https:", "http:"]);
}

export function withoutUserInfo(url: string): string {
  return url.replace(/^(\w+:\/\/)?.*@/s, "$1");
}

function hasProtocol(text: string, protocols: readonly string[]): boolean {
  return URL.canParse(text) && protocols.includes(new URL(text).protocol);
}
