import { IPv4 } from "ipaddr.js";

/** An IPv4 range. `first` is its network address as a 32-bit number. */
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

/** Parses `a.b.c.d/n` and drops any host bits. Returns undefined for invalid text. */
export function parseCidr(text: string): Cidr | undefined {
  if (!IPv4.isValidCIDR(text)) return undefined;
  const [address, prefix] = IPv4.parseCIDR(text);
  // The library also accepts octal, hexadecimal and shortened addresses, which Kubernetes and OpenStack reject.
  if (text !== `${address.toString()}/${prefix}`) return undefined;
  const first = Buffer.from(IPv4.networkAddressFromCIDR(text).toByteArray()).readUInt32BE();
  return { first, size: 2 ** (32 - prefix), prefix };
}

/** Parses a range that has already been validated, and throws if it is invalid. */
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
