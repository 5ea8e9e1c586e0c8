/** Removes the indentation that a PEM text has in a template literal or a heredoc. OpenSSL does not accept it. */
export const unindent = (pem: string): string => pem.replace(/^[ \t]+/gm, "");

/** Terraform passes a variable of the type number or bool as such, even where the props ask for text. */
export const asText = (value: string | number | boolean): string => String(value);

/** Turns text from a server or another program into one short line without control characters. */
export function oneLine(text: string, limit = 300): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > limit ? `${line.slice(0, limit)}...` : line;
}

/** Shortens a long list, so that a message about a large cluster stays readable. */
export function abridge(lines: readonly string[], limit = 10): string[] {
  return lines.length > limit ? [...lines.slice(0, limit), `and ${lines.length - limit} more`] : [...lines];
}
