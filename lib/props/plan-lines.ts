// Turns settings into one line for each value, so that a plan can show them old and new.
import { parseAllDocuments } from "yaml";
import type { ManifestSpec } from "../model/settings";
import { isToken } from "../util/tokens";

/** From a dotted path to the value as text. */
export type Lines = Record<string, string>;

/** Gives a text that tells nothing of the value, but changes with it. */
export type Hide = (value: unknown) => string;

/** A larger object, such as a CRD, would bury the rest of the plan. */
const MOST_LINES_OF_OBJECT = 200;
const LONGEST_VALUE = 2000;

const SECRET_WORD =
  "(secret|token|pass(?![a-z])|passw(or)?d|passphrase|pwd|credential|(api|access|private|user)[-_]?key)";
const SECRET_NAME = new RegExp(SECRET_WORD, "i");
const SECRET_TEXT = new RegExp(
  `PRIVATE KEY|://[^/\\s]*@|${SECRET_WORD}[\\w-]*["']?\\s*[:=]|--[\\w-]*${SECRET_WORD}[\\w-]*\\s`,
  "i",
);
/** The cluster shows these to everybody, so a Terraform value may be shown too. */
const PUBLIC_PATH = /^(version|cni\.version|renewalPeriod)$|^(endpoints|ntpServers|apiServer\.extraSans)\b/;

/** Such as `--password`, whose value is the next argument. */
const isSecretFlag = (item: unknown): boolean =>
  typeof item === "string" && /^-[\w.-]+$/.test(item) && SECRET_NAME.test(item);

/** An item of a list goes by its name, so that removing one does not show as a change of all later ones. */
function entriesOf(value: object): [string, unknown][] {
  if (!Array.isArray(value)) return Object.entries(value).map(([key, item]) => [`.${key}`, item]);
  const names = value.map((item: { name?: unknown } | null) => item?.name);
  const isNamed = names.every((name) => typeof name === "string" && !isToken(name));
  if (!isNamed || new Set(names).size < names.length) return value.map((item, index) => [`[${index}]`, item]);
  return value.map(({ name, ...rest }: { name: string }) => [`[${name}]`, rest]);
}

/** Empty lists and maps get a line only if `keepsEmpty`: in most props they mean "not set". */
export function linesOf(path: string, value: unknown, hide: Hide, keepsEmpty = false): Lines {
  if (value === undefined) return {};
  if (isToken(value) || (Array.isArray(value) && value.length === 1 && isToken(value[0]) && /^#/.test(`${value[0]}`)))
    return { [path]: typeof value === "string" && PUBLIC_PATH.test(path) ? value : hide(value) };
  if (typeof value !== "object" || value === null) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const isHidden =
      text.length > LONGEST_VALUE || (typeof value !== "boolean" && (SECRET_NAME.test(path) || SECRET_TEXT.test(text)));
    return { [path]: isHidden ? hide(value) : text };
  }
  const entries = entriesOf(value);
  if (entries.length === 0) return keepsEmpty ? { [path]: JSON.stringify(value) } : {};
  if (entries.some(([key]) => isToken(key))) return { [path]: hide(value) };
  const linesAt = ([key, item]: [string, unknown], index: number): Lines =>
    Array.isArray(value) && isSecretFlag(value[index - 1])
      ? { [path + key]: hide(item) }
      : linesOf(path + key, item, hide, keepsEmpty);
  return Object.fromEntries(entries.flatMap((entry, index) => Object.entries(linesAt(entry, index))));
}

interface KubernetesObject {
  readonly kind?: unknown;
  readonly metadata?: { readonly name?: unknown; readonly namespace?: unknown };
  readonly items?: unknown;
}

function objectsIn(content: unknown): KubernetesObject[] {
  if (typeof content !== "object" || content === null) return [];
  const { items } = content as KubernetesObject;
  return Array.isArray(items) ? items.flatMap(objectsIn) : [content];
}

function objectLines(path: string, object: KubernetesObject, hide: Hide): Lines {
  const { kind, metadata: { name, namespace, ...metadata } = {}, ...rest } = object;
  const id = `${String(kind)} ${[namespace, name].filter((part) => typeof part === "string").join("/")}`;
  const own = `${path}[${id}]`;
  const content = { ...rest, metadata: Object.keys(metadata).length > 0 ? metadata : undefined };
  // The name stays out of the paths that are judged: a Deployment named "token-service" is no secret.
  const lines = Object.entries(linesOf("", content, hide, true));
  if (kind === "Secret" || lines.length > MOST_LINES_OF_OBJECT) return { [own]: hide(JSON.stringify(object)) };
  return Object.fromEntries(lines.map(([field, text]) => [own + field, text]));
}

/** Each field of each object, but nothing of a Secret. */
export function manifestLines(manifest: ManifestSpec, hide: Hide): Lines {
  const path = `manifests[${manifest.name}]`;
  if (!("inline" in manifest)) return linesOf(path, { url: manifest.url, sha256: manifest.sha256 }, hide);
  // What Terraform puts into the text can change its structure.
  if (isToken(manifest.inline)) return { [path]: hide(manifest.inline) };
  const documents = parseAllDocuments(manifest.inline, { version: "1.1", uniqueKeys: false });
  const objects = documents.flatMap((document) => objectsIn(document.toJSON()));
  return Object.fromEntries(objects.flatMap((object) => Object.entries(objectLines(path, object, hide))));
}
