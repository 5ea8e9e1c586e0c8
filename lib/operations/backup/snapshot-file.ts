import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { open, rename, rm, stat } from "node:fs/promises";
import { InputError } from "../../util/input-error";

const DIGEST_BYTES = 32;
/** The magic number of a bbolt database, which follows the header of the first page. */
const MAGIC = { offset: 16, hex: "edda0ced" };

export interface SnapshotFile {
  readonly bytes: number;
  /** The hash of the whole file, as sha256sum prints it. */
  readonly sha256: string;
}

/** Throws unless the file is an etcd database followed by its own SHA-256. */
export async function verifySnapshot(path: string): Promise<SnapshotFile> {
  const { size } = await stat(path);
  const [whole, body] = [createHash("sha256"), createHash("sha256")];
  let [magic, tail] = ["", Buffer.alloc(0)];
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    magic ||= chunk.toString("hex", MAGIC.offset, MAGIC.offset + MAGIC.hex.length / 2);
    whole.update(chunk);
    const pending = Buffer.concat([tail, chunk]);
    body.update(pending.subarray(0, -DIGEST_BYTES));
    tail = pending.subarray(-DIGEST_BYTES);
  }
  if (magic !== MAGIC.hex) throw new Error("it is not an etcd snapshot");
  if (!body.digest().equals(tail)) throw new Error("the snapshot is cut short or damaged: its checksum is wrong");
  return { bytes: size, sha256: whole.digest("hex") };
}

/** The file appears only once it is verified, and only its owner can read it. */
export async function saveSnapshot(path: string, chunks: AsyncIterable<Buffer>): Promise<SnapshotFile> {
  if (existsSync(path)) throw new InputError(`"${path}" exists; name a new file`);
  const partial = `${path}.${process.pid}.part`;
  const file = await open(partial, "wx", 0o600).catch((error: unknown) => {
    throw new InputError(`cannot write "${path}" (${(error as NodeJS.ErrnoException).code}); name another file`);
  });
  try {
    for await (const chunk of chunks) await file.appendFile(chunk);
    await file.sync();
    await file.close();
    const verified = await verifySnapshot(partial);
    await rename(partial, path);
    return verified;
  } finally {
    await file.close();
    await rm(partial, { force: true });
  }
}
