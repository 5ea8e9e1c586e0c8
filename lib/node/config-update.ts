// A file set as it travels through the API, where many add-ons may read and write it. receive.sh opens it.
import { createCipheriv, pbkdf2Sync, randomBytes, sign } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { NodeConfig } from "../model/node";
import type { WorkerSecrets } from "../pki/secrets";
import { nodeConfigKey } from "./agent";
import { allFiles, installedFilesOf } from "./installed-files";

export interface NodeConfigUpdate {
  readonly set: NodeConfig;
  readonly serial: number;
  /** False to have the node only download what the set needs. */
  readonly install: boolean;
}

/** The format of `openssl enc -pbkdf2`, which keeps the key off the node's command lines. A random key needs no stretching. */
function encrypt(plain: Buffer, password: string): Buffer {
  const salt = randomBytes(8);
  const derived = pbkdf2Sync(password, salt, 1, 48, "sha256");
  const cipher = createCipheriv("aes-256-ctr", derived.subarray(0, 32), derived.subarray(32));
  return Buffer.concat([Buffer.from("Salted__"), salt, cipher.update(plain), cipher.final()]);
}

/** Gives a Secret's data. The signature covers the serial, the node's name and the ciphertext. */
export function encryptAndSign(
  { set, serial, install }: NodeConfigUpdate,
  secrets: WorkerSecrets,
): { set: string; signature: string } {
  const files = allFiles(set).map(({ path, mode, contents }) => {
    return { path, mode: mode.toString(8), data: Buffer.from(contents).toString("base64") };
  });
  const plain = gzipSync(JSON.stringify({ ...installedFilesOf(set, serial), install, files, sshKeys: set.sshKeys }));
  const signed = Buffer.concat([
    Buffer.from(`${serial} ${set.node}\n`),
    encrypt(plain, nodeConfigKey(secrets, set.node)),
  ]);
  return {
    set: signed.toString("base64"),
    signature: sign("sha256", signed, secrets.fileSetSigningKey).toString("base64"),
  };
}
