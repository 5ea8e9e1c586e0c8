import { createHash, createPrivateKey, generateKeyPairSync, type KeyObject, randomBytes, sign } from "node:crypto";
import { isIP } from "node:net";
import { asn1, pem, pki, util } from "node-forge";

/** A certificate and its private key, both PEM. */
export interface KeyPair {
  readonly certificate: string;
  readonly key: string;
}

export interface CertificateRequest {
  readonly commonName: string;
  readonly organizations?: readonly string[];
  /** What the certificate may be used for. An empty list creates a CA. */
  readonly usages: readonly ("server" | "client")[];
  readonly hosts?: readonly string[];
  readonly validityMs: number;
}

export type Issuer = (request: CertificateRequest) => KeyPair;

interface Signer {
  readonly name: asn1.Asn1;
  readonly key: KeyObject;
  readonly keyId: string | undefined;
}

/** A new server's clock can be hours off until it has synchronized, so certificates are valid from this long ago. */
export const BACKDATE_MS = 24 * 3600_000;

const { UNIVERSAL, CONTEXT_SPECIFIC } = asn1.Class;
const OID = {
  commonName: "2.5.4.3",
  organization: "2.5.4.10",
  subjectKeyId: "2.5.29.14",
  keyUsage: "2.5.29.15",
  altNames: "2.5.29.17",
  constraints: "2.5.29.19",
  authorityKeyId: "2.5.29.35",
  extendedUsage: "2.5.29.37",
  server: "1.3.6.1.5.5.7.3.1",
  client: "1.3.6.1.5.5.7.3.2",
  ecdsaSha256: "1.2.840.10045.4.3.2",
  rsaSha256: "1.2.840.113549.1.1.11",
};
const SIGN_ONLY = "\x07\x80";
const SIGN_CERTIFICATES = "\x01\x86";

const primitive = (type: asn1.Type, bytes: string): asn1.Asn1 => asn1.create(UNIVERSAL, type, false, bytes);
const sequence = (...items: asn1.Asn1[]): asn1.Asn1 => asn1.create(UNIVERSAL, asn1.Type.SEQUENCE, true, items);
const tagged = (tag: number, value: string | asn1.Asn1[]): asn1.Asn1 =>
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- a context tag is any number
  asn1.create(CONTEXT_SPECIFIC, tag, Array.isArray(value), value);
const oid = (id: string): asn1.Asn1 => primitive(asn1.Type.OID, asn1.oidToDer(id).getBytes());
const der = (value: asn1.Asn1): string => asn1.toDer(value).getBytes();
const yes = (): asn1.Asn1 => primitive(asn1.Type.BOOLEAN, "\xff");
const children = (value: asn1.Asn1 | undefined): asn1.Asn1[] => (Array.isArray(value?.value) ? value.value : []);

function decode(bytes: string): asn1.Asn1 {
  // By default, node-forge decodes key bytes that happen to look like ASN.1.
  return (asn1.fromDer as (bytes: string, options: unknown) => asn1.Asn1)(bytes, { decodeBitStrings: false });
}

/** Turns random bytes into a positive, minimally encoded integer, as Go's parser requires. */
export function serialNumber(random: Buffer): Buffer {
  return Buffer.concat([Buffer.of(((random[0] ?? 0) & 0x3f) | 0x40), random.subarray(1)]);
}

function distinguishedName({ commonName, organizations = [] }: CertificateRequest): asn1.Asn1 {
  const attribute = (id: string, value: string): asn1.Asn1 =>
    asn1.create(UNIVERSAL, asn1.Type.SET, true, [sequence(oid(id), primitive(asn1.Type.UTF8, util.encodeUtf8(value)))]);
  return sequence(
    ...organizations.map((name) => attribute(OID.organization, name)),
    attribute(OID.commonName, commonName),
  );
}

function time(milliseconds: number): asn1.Asn1 {
  const date = new Date(milliseconds);
  return date.getUTCFullYear() < 2050
    ? primitive(asn1.Type.UTCTIME, asn1.dateToUtcTime(date))
    : primitive(asn1.Type.GENERALIZEDTIME, asn1.dateToGeneralizedTime(date));
}

function altName(host: string): asn1.Asn1 {
  if (!isIP(host)) {
    if (!/^[\w*.-]+$/.test(host)) throw new Error(`${JSON.stringify(host)} is neither a DNS name nor an IP address`);
    return tagged(2, host);
  }
  // The URL parser rewrites an IPv4 tail as the hexadecimal groups that node-forge reads.
  const address = isIP(host) === 6 ? new URL(`https://[${host}]`).hostname.slice(1, -1) : host;
  return tagged(7, (util as unknown as { bytesFromIP(address: string): string }).bytesFromIP(address));
}

function extensions(request: CertificateRequest, keyId: string, signer: Signer): asn1.Asn1 {
  const extension = (id: string, critical: boolean, value: asn1.Asn1): asn1.Asn1 =>
    sequence(oid(id), ...(critical ? [yes()] : []), primitive(asn1.Type.OCTETSTRING, der(value)));
  const isCa = request.usages.length === 0;
  const all = [
    extension(OID.keyUsage, true, primitive(asn1.Type.BITSTRING, isCa ? SIGN_CERTIFICATES : SIGN_ONLY)),
    extension(OID.constraints, true, isCa ? sequence(yes()) : sequence()),
    isCa
      ? extension(OID.subjectKeyId, false, primitive(asn1.Type.OCTETSTRING, keyId))
      : extension(OID.extendedUsage, false, sequence(...request.usages.map((usage) => oid(OID[usage])))),
  ];
  if (signer.keyId) all.push(extension(OID.authorityKeyId, false, sequence(tagged(0, signer.keyId))));
  const hosts = [...new Set(request.hosts)];
  if (hosts.length > 0) all.push(extension(OID.altNames, false, sequence(...hosts.map(altName))));
  return tagged(3, [sequence(...all)]);
}

// node-forge encodes the certificate. node:crypto creates the key and the signature, which is about 100 times faster.
function build(request: CertificateRequest, ca: Signer | undefined, now: number): KeyPair {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const publicInfo = publicKey.export({ type: "spki", format: "der" });
  const keyId = createHash("sha256").update(publicInfo).digest().subarray(0, 20).toString("binary");
  const subject = distinguishedName(request);
  const signer = ca ?? { name: subject, key: privateKey, keyId: undefined };
  const algorithm =
    signer.key.asymmetricKeyType === "rsa"
      ? sequence(oid(OID.rsaSha256), primitive(asn1.Type.NULL, ""))
      : sequence(oid(OID.ecdsaSha256));
  const body = sequence(
    tagged(0, [primitive(asn1.Type.INTEGER, "\x02")]),
    primitive(asn1.Type.INTEGER, serialNumber(randomBytes(16)).toString("binary")),
    algorithm,
    signer.name,
    // A short-lived certificate is backdated less, so that the time of its renewal hardly moves.
    sequence(time(now - Math.min(BACKDATE_MS, request.validityMs / 10)), time(now + request.validityMs)),
    subject,
    decode(publicInfo.toString("binary")),
    extensions(request, keyId, signer),
  );
  const signature = sign("sha256", Buffer.from(der(body), "binary"), signer.key).toString("binary");
  const certificate = sequence(body, algorithm, primitive(asn1.Type.BITSTRING, `\0${signature}`));
  return {
    certificate: pem.encode({ type: "CERTIFICATE", body: der(certificate) }).replace(/\r/g, ""),
    key: privateKey.export({ type: "sec1", format: "pem" }).toString(),
  };
}

export function createCa(commonName: string, validityMs: number, now = Date.now()): KeyPair {
  return build({ commonName, usages: [], validityMs }, undefined, now);
}

/** Returns a function that issues certificates signed by an RSA or ECDSA CA. */
export function issuerOf(ca: KeyPair, now = Date.now()): Issuer {
  const fields = children(children(decode(pki.pemToDer(ca.certificate).getBytes()))[0]);
  const name = fields[5];
  if (!name) throw new Error("The CA certificate is not X.509 version 3");
  const keyIdExtension = children(children(fields.at(-1))[0])
    .map(children)
    .find(([id]) => id && der(id) === der(oid(OID.subjectKeyId)));
  const keyId = keyIdExtension && (decode(keyIdExtension.at(-1)?.value as string).value as string);
  const signer = { name, key: createPrivateKey(ca.key), keyId };
  return (request) => build(request, signer, now);
}
