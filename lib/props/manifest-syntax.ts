import { parseAllDocuments } from "yaml";
import { orUndefined } from "../util/or-undefined";

const OBJECT_FIX = "give Kubernetes objects as YAML or JSON text, not a path";

/** Returns what is wrong with a manifest, if anything. It never quotes the text, which may contain a Secret. */
export function manifestFault(text: string): string | undefined {
  let objects = 0;
  // kubectl reads YAML 1.1, and uses the last of two equal keys.
  for (const [index, document] of parseAllDocuments(text, { version: "1.1", uniqueKeys: false }).entries()) {
    const [error] = document.errors;
    if (error) return `is not valid YAML at line ${error.linePos?.[0].line ?? 1} (${error.code}); correct it`;
    const content = orUndefined((): unknown => document.toJS());
    if (content === undefined) return `has an alias that cannot be expanded in document ${index + 1}; correct it`;
    if (content === null) continue;
    const missing = missingField(content);
    if (missing) return `has no ${missing} in document ${index + 1}; ${OBJECT_FIX}`;
    objects++;
  }
  return objects === 0 ? `contains no object; ${OBJECT_FIX}` : undefined;
}

function field(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
}

function missingField(object: unknown): string | undefined {
  const missing = ["apiVersion", "kind"].find((key) => typeof field(object, key) !== "string");
  if (missing) return missing;
  const items = field(object, "items");
  if (Array.isArray(items)) return items.map(missingField).find((name) => name !== undefined);
  return typeof field(field(object, "metadata"), "name") === "string" ? undefined : "metadata.name";
}
