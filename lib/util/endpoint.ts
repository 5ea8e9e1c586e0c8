/** Normalizes an API server's URL, or a bare `host:port`, to `https://host[:port]`. Returns undefined if invalid. */
export function parseEndpoint(text: string): string | undefined {
  const withScheme = text.includes("://") ? text.trim() : `https://${text.trim()}`;
  if (!URL.canParse(withScheme)) return undefined;
  const url = new URL(withScheme);
  const plain = url.protocol === "https:" && url.href === `${url.origin}/` && /^[\w.:[\]-]+$/.test(url.host);
  return plain ? url.origin : undefined;
}

/** Parses an endpoint and throws if it is invalid. Synth cannot validate an endpoint that Terraform supplies. */
export function endpointUrl(text: string): URL {
  const endpoint = parseEndpoint(text);
  if (!endpoint) throw new Error(`endpoint: ${JSON.stringify(text)} is not an API's URL; give https://HOST:PORT`);
  return new URL(endpoint);
}

export function hostOf(endpoint: string): string {
  return endpointUrl(endpoint).hostname.replace(/^\[|\]$/g, "");
}
