import { isIPv4 } from "node:net";

/** An IPv4 range. */
export interface Cidr {
  readonly first: number;
  readonly size: number;
  readonly prefix: number;
}

export function formatAddress(address: number): string {
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join(".");
}

export function formatCidr({ first, prefix }: Cidr): string {
  return `${formatAddress(first)}/${prefix}`;
}

/** Reads `a.b.c.d/n`, dropping any host bits. */
export function parseCidr(text: string): Cidr | undefined {
  const [, address = "", bits] = /^([\d.]+)\/(\d|[12]\d|3[0-2])$/.exec(text) ?? [];
  if (!isIPv4(address)) return undefined;
  const prefix = Number(bits);
  const size = 2 ** (32 - prefix);
  const value = address.split(".").reduce((sum, octet) => sum * 256 + Number(octet), 0);
  return { first: value - (value % size), size, prefix };
}

/** Reads a range that a schema has already accepted. */
export function cidrOf(text: string): Cidr {
  const cidr = parseCidr(text);
  if (!cidr) throw new Error(`${JSON.stringify(text)} is not an IPv4 CIDR`);
  return cidr;
}

export function overlap(a: Cidr, b: Cidr): boolean {
  return a.first < b.first + b.size && b.first < a.first + a.size;
}

export function addressAt(cidr: string, offset: number): string {
  return formatAddress(cidrOf(cidr).first + offset);
}
