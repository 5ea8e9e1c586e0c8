// The encoding of a request that passes through Terraform. The literals are sent as base64, which Terraform neither
// interpolates nor normalizes. The Terraform values are sent beside them, and `decodeDocument` puts them back in place.

export const DOCUMENT = "kube_cluster_document";
export const VALUES = "kube_cluster_values";
/** The key of a placeholder for one of the values. */
export const VALUE_AT = "kube_cluster_value";
/** The key of a placeholder for a text that is joined from literals and values. */
export const JOINED = "kube_cluster_joined";
/** A provisioner's gzipped request is split over numbered variables, so that each fits any system's size limit. */
export const ENVIRONMENT_PREFIX = "KUBE_CLUSTER_REQUEST_";

type Json = Record<string, unknown>;

function mapChildren(value: object, map: (child: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(map);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, map(child)]));
}

function fill(template: unknown, values: readonly unknown[]): unknown {
  if (typeof template !== "object" || template === null) return template;
  const { [VALUE_AT]: index, [JOINED]: parts } = template as Json;
  if (typeof index === "number") return decodeDocument(values[index]);
  if (Array.isArray(parts)) return parts.map((part) => fill(part, values)).join("");
  return mapChildren(template, (child) => fill(child, values));
}

/** Decodes every document inside `value`. Terraform's null becomes undefined. */
export function decodeDocument(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const { [DOCUMENT]: text, [VALUES]: values } = value as Json;
  if (typeof text !== "string") return mapChildren(value, decodeDocument);
  return fill(JSON.parse(Buffer.from(text, "base64").toString()), values as unknown[]);
}
