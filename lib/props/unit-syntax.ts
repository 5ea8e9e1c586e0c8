import { hasToken } from "../util/tokens";

const MAX_LINE_BYTES = 2047;

/** Returns why Ignition would refuse a unit, and with it the payload. It quotes no line, which could be secret. */
export function unitFault(text: string): string | undefined {
  let isInSection = false;
  let isContinued = false;
  for (const [index, line] of text.split("\n").entries()) {
    // A Terraform value may contain any number of lines, so the rest cannot be checked.
    if (hasToken(line)) return undefined;
    const where = `is not a unit that Ignition reads: line ${index + 1}`;
    const words = line.trim();
    if (Buffer.byteLength(line) > MAX_LINE_BYTES) return `${where} is over ${MAX_LINE_BYTES} bytes; split it with \\`;
    if (!isContinued && words.startsWith("[")) {
      if (!/^\[[^\]]*\]$/.test(words)) return `${where} is not a section; give [Name] alone`;
      isInSection = true;
    } else if (!isContinued && isInSection && !/^([#;]|$)|=/.test(words)) {
      return `${where} is not Key=Value; to continue a line, end it with \\ and no space`;
    }
    isContinued = line.endsWith("\\");
  }
  return undefined;
}
