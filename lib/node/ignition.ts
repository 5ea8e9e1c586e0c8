import { gzipSync } from "node:zlib";
import type { NodeConfig, NodeFile } from "../model/node";

/** Nova takes 65,535 characters of base64. */
export const MAX_PAYLOAD_BYTES = 49_149;
/** The newest that every supported Flatcar channel and Ignition release reads without question. */
export const IGNITION_VERSION = "3.3.0";
/** Below this, gzip's header costs more than it saves. */
const WORTH_COMPRESSING_BYTES = 300;

interface Resource {
  readonly source: string;
  readonly compression?: "gzip";
}

export class PayloadTooLargeError extends Error {
  constructor(
    readonly node: string,
    readonly bytes: number,
  ) {
    super(
      `the Ignition payload of node ${node} would be ${bytes} bytes after compression, and the limit is ` +
        `${MAX_PAYLOAD_BYTES}; make files, units or inline manifests smaller, or download them from a unit`,
    );
  }
}

const plain = (data: string | Buffer): Resource => ({ source: `data:;base64,${Buffer.from(data).toString("base64")}` });

function compact(text: string): Resource {
  return text.length < WORTH_COMPRESSING_BYTES
    ? plain(text)
    : { ...plain(gzipSync(text, { level: 9 })), compression: "gzip" };
}

/** Keeps text legible to gzip, which base64 does not. Ignition refuses most punctuation in a data URL. */
function legible(text: string): Resource {
  const escaped = Buffer.from(text)
    .toString("latin1")
    .replace(/[^\w./=+-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return { source: `data:,${escaped}` };
}

type Encode = (text: string) => Resource;

function entries(files: readonly NodeFile[], encode: Encode): object[] {
  return files.map(({ path, mode, contents }) => ({ path, mode, overwrite: true, contents: encode(contents) }));
}

function render({ files, units, sshKeys }: NodeConfig, encode: Encode): string {
  return JSON.stringify({
    ignition: { version: IGNITION_VERSION },
    passwd: sshKeys.length > 0 ? { users: [{ name: "core", sshAuthorizedKeys: sshKeys }] } : undefined,
    storage: { files: entries(files, encode) },
    systemd: { units: units.map((unit) => ({ ...unit, dropins: unit.dropins?.length ? unit.dropins : undefined })) },
  });
}

/** Terraform would otherwise normalize the Unicode in units, paths and keys. */
function asciiOnly(json: string): string {
  return json.replace(/[^\p{ASCII}]+/gu, (text) =>
    Array.from({ length: text.length }, (_, at) => `\\u${text.charCodeAt(at).toString(16).padStart(4, "0")}`).join(""),
  );
}

function fitted(set: NodeConfig, encode: Encode): string {
  const flat = asciiOnly(render(set, encode));
  if (flat.length <= MAX_PAYLOAD_BYTES) return flat;
  // Harder to read, but compressing all files together leaves much more room.
  const packed = JSON.stringify({
    ignition: { version: IGNITION_VERSION, config: { merge: [compact(render(set, legible))] } },
  });
  if (packed.length > MAX_PAYLOAD_BYTES) throw new PayloadTooLargeError(set.node, packed.length);
  return packed;
}

/** A file set as an Ignition config that needs no network. */
export function toIgnition(set: NodeConfig): string {
  return fitted(set, compact);
}

/** The field of the `ignition` step's answer that holds the common text. No node has such a name. */
export const COMMON_FIELD = "_common";

/** Stands for the common text in a payload. JSON on one line has no line break of its own. */
export const COMMON_PLACEHOLDER = "\n";

/**
 * Payloads by node, less the files that all of them have. Terraform keeps the program's answer in its state and writes
 * that anew after each resource, so its size decides how long an apply takes.
 */
export function toIgnitionBatch(sets: readonly NodeConfig[]): { common: string; payloads: Map<string, string> } {
  const isIn = ({ files }: NodeConfig, { path, mode, contents }: NodeFile): boolean =>
    files.some((file) => file.path === path && file.mode === mode && file.contents === contents);
  const commonFiles = (sets[0]?.files ?? []).filter((file) => sets.every((set) => isIn(set, file)));
  const commonPaths = new Set(commonFiles.map(({ path }) => path));
  const encoded = new Map(commonFiles.map(({ contents }) => [contents, compact(contents)]));
  const encode: Encode = (text) => encoded.get(text) ?? compact(text);
  const common = asciiOnly(JSON.stringify(entries(commonFiles, encode))).slice(1, -1);
  const payloadOf = (set: NodeConfig): [string, string] => {
    const files = [...commonFiles, ...set.files.filter(({ path }) => !commonPaths.has(path))];
    return [set.node, fitted({ ...set, files }, encode).replace(common, COMMON_PLACEHOLDER)];
  };
  return { common, payloads: new Map(sets.map(payloadOf)) };
}
