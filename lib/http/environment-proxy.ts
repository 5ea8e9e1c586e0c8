import { isIP } from "node:net";
import { isValidCIDR, parse, parseCIDR } from "ipaddr.js";
import { type Address, addressOf } from "./proxy";

/** Returns the proxy that HTTPS_PROXY and NO_PROXY select, by the rules of kubectl and Terraform's providers. */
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
  const family = isIP(network);
  if (family !== 0) {
    const range = `${network}/${prefix ?? (family === 4 ? 32 : 128)}`;
    return isIP(host) === family && isValidCIDR(range) && parse(host).match(parseCIDR(range));
  }

  const name = exception.replace(new RegExp(`:${port}$`), "").replace(/^\*(?=\.)|^\[|\]$/g, "");
  return name !== "" && (host === name || (!isIP(host) && host.endsWith(name.startsWith(".") ? name : `.${name}`)));
}
