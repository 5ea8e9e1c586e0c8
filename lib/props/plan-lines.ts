// Turns settings into one line for each value, so that a plan can show the old and the new value.
import type { ManifestSpec } from "../model/settings";
import { isToken } from "../util/tokens";
import { parseManifest } from "./manifest-syntax";

/** Maps a dotted path to the value as text. */
export type Lines = Record<string, string>;

/** Returns a text that changes with the value but does not reveal it. */
export type Hide = (value: unknown) => string;

/** An object with more lines, such as a CRD, is shown as one line so that the plan stays readable. */
const MAX_OBJECT_LINES = 200;
const MAX_VALUE_LENGTH = 2000;

const SECRET_WORD =
  "(secret|token|pass(?![a-z])|passw(or)?d|passphrase|pwd|credential|(api|access|private|user)[-_]?key)";
const SECRET_NAME = new RegExp(SECRET_WORD, "i");
const SECRET_TEXT = new RegExp(
  `PRIVATE KEY|://[^/\\s]*@|${SECRET_WORD}[\\w-]*["']?\\s*[:=]|--[\\w-]*${SECRET_WORD}[\\w-]*\\s`,
  "i",
);
/** These settings are not secret, so they are shown even if they are Terraform values. */
const PUBLIC_PATH = /^(version|cni\.version|renewalPeriod)$|^(endpoints|ntpServers|apiServer\.extraSans)\b/;

/** Detects a flag such as `--password`, whose secret value is the next argument. */
const isSecretFlag = (item: unknown): boolean =>
  typeof item === "string" && /^-[\w.-]+$/.test(item) && SECRET_NAME.test(item);

/** List items are keyed by name where possible, so that removing one does not show as a change to all later items. */
function entriesOf(value: object): [string, unknown][] {
  if (!Array.isArray(value)) return Object.entries(value).map(([key, item]) => [`.${key}`, item]);
  const names = value.map((item: { name?: unknown } | null) => item?.name);
  const isNamed = names.every((name) => typeof name === "string" && !isToken(name));
  if (!isNamed || new Set(names).size < names.length) return value.map((item, index) => [`[${index}]`, item]);
  return value.map(({ name, ...rest }: { name: string }) => [`[${name}]`, rest]);
}

/** Empty lists and maps get a line only with `keepsEmpty`, because in most props they mean "not set". */
export function linesOf(path: string, value: unknown, hide: Hide, keepsEmpty = false): Lines {
  if (value === undefined) return {};
  if (isToken(value) || (Array.isArray(value) && value.length === 1 && isToken(value[0]) && /^#/.test(`${value[0]}`)))
    return { [path]: typeof value === "string" && PUBLIC_PATH.test(path) ? value : hide(value) };
  if (typeof value !== "object" || value === null) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const isHidden =
      text.length > MAX_VALUE_LENGTH ||
      (typeof value !== "boolean" && (SECRET_NAME.test(path) || SECRET_TEXT.test(text)));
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

export function linesOfEach(props: object, hide: Hide): Lines {
  return Object.fromEntries(
    Object.entries(props).flatMap(([prop, value]) => Object.entries(linesOf(prop, value, hide))),
  );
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
  // The object's name is not tested for secrets, because a Deployment named "token-service" is not secret.
  const lines = Object.entries(linesOf("", content, hide, true));
  if (kind === "Secret" || lines.length > MAX_OBJECT_LINES) return { [own]: hide(JSON.stringify(object)) };
  return Object.fromEntries(lines.map(([field, text]) => [own + field, text]));
}

/** Returns a line for each field of each object. The contents of a Secret are hidden. */
export function manifestLines(manifest: ManifestSpec, hide: Hide): Lines {
  const path = `manifests[${manifest.name}]`;
  if (!("inline" in manifest)) return linesOf(path, { url: manifest.url, sha256: manifest.sha256 }, hide);
  // A Terraform value can change the structure of the text, so the text cannot be parsed yet.
  if (isToken(manifest.inline)) return { [path]: hide(manifest.inline) };
  const objects = parseManifest(manifest.inline).flatMap(objectsIn);
  return Object.fromEntries(objects.flatMap((object) => Object.entries(objectLines(path, object, hide))));
}
