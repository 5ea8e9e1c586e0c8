/** Reads an API's URL, or its bare `host:port`, as `https://host[:port]`. */
export function parseEndpoint(text: string): string | undefined {
  const withScheme = text.includes("://") ? text.trim() : `https://${text.trim()}`;
  if (!URL.canParse(withScheme)) return undefined;
  const url = new URL(withScheme);
  const plain = url.protocol === "https:" && url.href === `${url.origin}/` && /^[\w.:[\]-]+$/.test(url.host);
  return plain ? url.origin : undefined;
}

/** For a URL that Terraform supplied, and that synth could therefore not check. */
export function endpointUrl(text: string): URL {
  const endpoint = parseEndpoint(text);
  if (!endpoint) throw new Error(`endpoint: ${JSON.stringify(text)} is not an API's URL; give https://HOST:PORT`);
  return new URL(endpoint);
}

export function hostOf(endpoint: string): string {
  return endpointUrl(endpoint).hostname.replace(/^\[|\]$/g, "");
}
