// How a request travels through Terraform. Its literal part goes as base64, which Terraform neither interpolates nor
// normalizes; what Terraform supplies goes beside it, and is put back in place here.

export const DOCUMENT = "kube_cluster_document";
export const VALUES = "kube_cluster_values";
/** Stands for one of the values. */
export const VALUE_AT = "kube_cluster_value";
/** Stands for a text made of literals and values. */
export const JOINED = "kube_cluster_joined";
/** The gzipped request of a provisioner, in numbered pieces that fit any system's limit on one variable. */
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

/** Terraform's null means "not set". */
export function decodeDocument(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const { [DOCUMENT]: text, [VALUES]: values } = value as Json;
  if (typeof text !== "string") return mapChildren(value, decodeDocument);
  return fill(JSON.parse(Buffer.from(text, "base64").toString()), values as unknown[]);
}
