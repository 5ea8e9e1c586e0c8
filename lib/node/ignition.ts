import { gzipSync } from "node:zlib";
import { ADDON_PLAN } from "../addons";
import type { NodeConfig, NodeFile } from "../model/node";
import { INSTALLED_FILES } from "./installed-files";
import { belongsInPayload, MAX_PLAN_BYTES, planBytes, withoutLateFiles } from "./late-files";
import { NODE_SETTINGS, publicFile, STATE_DIR } from "./layout";

/** Nova accepts 65,535 characters of base64 as user data. */
const MAX_PAYLOAD_BYTES = 49_149;
/** The newest config version that every supported Flatcar channel and Ignition release accepts. */
export const IGNITION_VERSION = "3.3.0";
/** For smaller files, gzip's header costs more than compression saves. */
const WORTH_COMPRESSING_BYTES = 300;

/** Less memory means shorter blocks, each with codes that fit its own kind of text. */
const GZIP = { level: 9, memLevel: 6 };

interface Resource {
  readonly source: string;
  readonly compression?: "gzip";
}

export class PayloadTooLargeError extends Error {
  /** `countsAddons` says whether the add-ons, and with them the inline manifests, are part of the excess. */
  constructor(
    readonly excess: string,
    readonly countsAddons: boolean,
  ) {
    super(`${excess}; make the Terraform values in files, units, trustedCas or manifests smaller`);
  }
}

const plain = (data: string | Buffer): Resource => ({ source: `data:;base64,${Buffer.from(data).toString("base64")}` });

function compact(text: string): Resource {
  return text.length < WORTH_COMPRESSING_BYTES ? plain(text) : { ...plain(gzipSync(text, GZIP)), compression: "gzip" };
}

/** Percent-encodes text, which compresses much better than base64. It keeps the characters that RFC 2396 allows, except `?`, which would start a query. */
function percentEncoded(text: string): Resource {
  const escaped = Buffer.from(text)
    .toString("latin1")
    .replace(/[^\w./=+!~*'()$&,:;@-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return { source: `data:,${escaped}` };
}

type Encode = (text: string) => Resource;

/** These differ between nodes only in a few values. Left as text, they can share a template (see `toTemplates`). */
const LEFT_AS_TEXT = [NODE_SETTINGS, INSTALLED_FILES];

function entries(files: readonly NodeFile[], encode: Encode): object[] {
  return files.map(({ path, mode, contents }) => ({
    path,
    mode,
    overwrite: true,
    contents: LEFT_AS_TEXT.includes(path) ? percentEncoded(contents) : encode(contents),
  }));
}

function render({ files, units, sshKeys }: NodeConfig, encode: Encode): string {
  return JSON.stringify({
    ignition: { version: IGNITION_VERSION },
    passwd: sshKeys.length > 0 ? { users: [{ name: "core", sshAuthorizedKeys: sshKeys }] } : undefined,
    storage: { files: entries(files.filter(belongsInPayload), encode) },
    systemd: { units: units.map((unit) => ({ ...unit, dropins: unit.dropins?.length ? unit.dropins : undefined })) },
  });
}

/** Escapes non-ASCII characters, because Terraform would normalize the Unicode in units, paths and keys. */
function asciiOnly(json: string): string {
  return json.replace(/[^\p{ASCII}]+/gu, (text) =>
    Array.from({ length: text.length }, (_, at) => `\\u${text.charCodeAt(at).toString(16).padStart(4, "0")}`).join(""),
  );
}

/**
 * gzip looks back only 32 kB, so keys, settings and scripts each compress best beside their own kind. Sorting by path
 * saves about 200 bytes more.
 */
function inOrderOfKind(config: NodeConfig): NodeConfig {
  const kindOf = ({ path }: NodeFile): number =>
    path.endsWith(".sh") ? 2 : /\.(crt|key|pub|conf)$/.test(path) ? 0 : 1;
  return { ...config, files: config.files.toSorted((a, b) => kindOf(a) - kindOf(b) || (a.path < b.path ? -1 : 1)) };
}

export interface PayloadOptions {
  /** Without the gate, nothing could send the add-ons later, so they must fit into the payload. @default true */
  readonly hasGate?: boolean;
}

function renderWithinLimit(config: NodeConfig, encode: Encode, { hasGate = true }: PayloadOptions): string {
  const flat = asciiOnly(render(config, encode));
  if (flat.length <= MAX_PAYLOAD_BYTES) return flat;
  // A nested config is harder to read, but compressing all files together makes the payload much smaller.
  const packed = JSON.stringify({
    ignition: {
      version: IGNITION_VERSION,
      config: { merge: [compact(render(inOrderOfKind(config), percentEncoded))] },
    },
  });
  if (packed.length <= MAX_PAYLOAD_BYTES) return packed;
  const hasPlan = config.files.some(({ path }) => path === ADDON_PLAN);
  const tooLarge = (what: string, bytes: number, limit: number): Error =>
    new PayloadTooLargeError(`${what} would be ${bytes} bytes after compression, and the limit is ${limit}`, hasPlan);
  if (!hasPlan || !hasGate)
    throw tooLarge(`the Ignition payload of node ${config.node}`, packed.length, MAX_PAYLOAD_BYTES);
  const bytes = planBytes(config);
  if (bytes > MAX_PLAN_BYTES) throw tooLarge("the add-ons and inline manifests", bytes, MAX_PLAN_BYTES);
  return renderWithinLimit(withoutLateFiles(config), encode, { hasGate });
}

/** Returns a node config as an Ignition config that needs no network. */
export function toIgnition(config: NodeConfig, options: PayloadOptions = {}): string {
  return renderWithinLimit(config, compact, options);
}

/**
 * Returns the payload for a server that is rebuilt. Its id stays, so the marker tells boot.sh to keep the Node. The
 * marker is not in the config's inventory, so no update removes it.
 */
export function toIgnitionForRebuild(config: NodeConfig): string {
  return toIgnition({ ...config, files: [...config.files, publicFile(`${STATE_DIR}/joined`, "")] });
}

/** Returns the payload of each node by its name. A file that several nodes have is compressed only once. */
export function toIgnitionBatch(configs: readonly NodeConfig[], options: PayloadOptions = {}): Map<string, string> {
  const encoded = new Map<string, Resource>();
  const compactOnce: Encode = (text) => {
    const resource = encoded.get(text) ?? compact(text);
    encoded.set(text, resource);
    return resource;
  };
  return new Map(configs.map((config) => [config.node, renderWithinLimit(config, compactOnce, options)]));
}
