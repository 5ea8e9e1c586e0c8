import type { Lab } from "../../../dev/lab";

export default async function tearDown(): Promise<void> {
  await (globalThis as { lab?: Lab }).lab?.release();
}
