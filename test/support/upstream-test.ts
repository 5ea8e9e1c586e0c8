import { whyMissing } from "../../dev/tools/upstream";
import type { Download } from "../../lib/model/addon";

/** A test that is skipped, with the reason in its name, when one of its upstream files cannot be had. */
export function upstreamTest(name: string, files: readonly Download[], body: () => Promise<void>): void {
  const reason = whyMissing(files);
  if (reason === undefined) test(name, body);
  else test.skip(`${name} (${reason})`, body);
}
