import { BlockList, isIP } from "node:net";
import { type Address, addressOf } from "./proxy";

/** The proxy that HTTPS_PROXY and NO_PROXY choose, by the rules that kubectl and Terraform's providers follow. */
export function environmentProxy(server: URL, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const proxy = server.protocol === "https:" ? env.HTTPS_PROXY || env.https_proxy : undefined;
  if (!proxy) return undefined;
  const exceptions = ["localhost", "127.0.0.0/8", "::1", ...(env.NO_PROXY || env.no_proxy || "").split(",")];
  if (exceptions.some((exception) => covers(exception.trim().toLowerCase(), addressOf(server)))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

function covers(exception: string, { host, port }: Address): boolean {
  if (exception === "*") return true;
  const [network = "", prefix] = exception.split("/");
  if (isIP(network)) return inNetwork(host, network, prefix);

  const name = exception.replace(new RegExp(`:${port}$`), "").replace(/^\*(?=\.)|^\[|\]$/g, "");
  return name !== "" && (host === name || (!isIP(host) && host.endsWith(name.startsWith(".") ? name : `.${name}`)));
}

function inNetwork(host: string, network: string, prefix?: string): boolean {
  const [family, bits] = isIP(network) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const length = prefix === undefined ? bits : /^\d+$/.test(prefix) ? Number(prefix) : Infinity;
  if (isIP(host) !== isIP(network) || length > bits) return false;
  const list = new BlockList();
  list.addSubnet(network, length, family);
  return list.check(host, family);
}
