import { CORE_SCHEMA, loadAll, Type, YAMLException } from "js-yaml";
import { orUndefined } from "../util/or-undefined";

const OBJECT_FIX = "give Kubernetes objects as YAML or JSON text, not a path";
const MAX_VALUES = 200_000;

// kubectl follows merge keys, and ignores tags that it does not know.
const SCHEMA = CORE_SCHEMA.extend({
  implicit: [new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (key) => key === "<<" })],
  explicit: (["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
});

/**
 * Returns the documents of a manifest. Like kubectl's parser, and unlike the `yaml` package, js-yaml accepts a quoted
 * text or a bracket that continues at its key's own indentation. With `json`, the last of two equal keys counts.
 */
export function parseManifest(text: string): unknown[] {
  return loadAll(text, null, { schema: SCHEMA, json: true });
}

/** An alias can make a document contain itself, or multiply its size. */
function isWithinLimits(document: unknown): boolean {
  let values = 0;
  const json = orUndefined(() =>
    JSON.stringify(document, (_, value: unknown) => (++values > MAX_VALUES ? null : value)),
  );
  return json !== undefined && values <= MAX_VALUES;
}

/**
 * Removes the indentation of a template literal if it hides a `---`, which separates documents only in the first
 * column. Other texts stay as they are, because a change would be rolled out to the control planes.
 */
export function withSeparators(text: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0] ?? "";
  const isHidden = indent !== "" && new RegExp(`^${indent}---(\\s|$)`, "m").test(text) && !/^\S/m.test(text);
  return isHidden ? text.replace(new RegExp(`^${indent}`, "gm"), "") : text;
}

/** Returns the documents, or else the fault. It never quotes the text, which may contain a Secret. */
function documentsOrFault(text: string): unknown[] | string {
  try {
    return parseManifest(text);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // The parser notices an unclosed quote or bracket only after the last line.
    return `is not valid YAML at line ${Math.min(error.mark.line + 1, text.trimEnd().split("\n").length)}; correct it`;
  }
}

/** Returns why the API server would exit with an audit policy, if it would. */
export function auditPolicyFault(text: string): string | undefined {
  const documents = documentsOrFault(text);
  if (typeof documents === "string") return documents;
  const policy = documents.find((content) => content !== null);
  if (typeof policy !== "object") return "is not an audit Policy; give its YAML text, not a path";
  if (field(policy, "apiVersion") !== "audit.k8s.io/v1" || (field(policy, "kind") ?? "Policy") !== "Policy")
    return "is not an audit Policy; give it apiVersion audit.k8s.io/v1 and kind Policy";
  const rules = field(policy, "rules");
  return Array.isArray(rules) && rules.length > 0 ? undefined : "has no rules; add one such as { level: Metadata }";
}

/** Returns what is wrong with a manifest, if anything. */
export function manifestFault(text: string): string | undefined {
  const documents = documentsOrFault(text);
  if (typeof documents === "string") return documents;
  for (const [index, content] of documents.entries()) {
    if (!isWithinLimits(content))
      return `contains itself or more than ${MAX_VALUES} values in document ${index + 1}; check its aliases`;
    const missing = content !== null && missingField(content);
    if (missing) return `has no ${missing} in document ${index + 1}; ${OBJECT_FIX}`;
  }
  return documents.every((content) => content === null) ? `contains no object; ${OBJECT_FIX}` : undefined;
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
