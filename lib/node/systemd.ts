/** Quotes one word of a systemd setting, so that systemd expands nothing in it. */
export function quoteSetting(word: string): string {
  const escaped = word
    .replace(/[\\"]/g, "\\$&")
    .replace(/%/g, "%%")
    .replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `"${escaped}"`;
}

/** Quotes one argument of an `Exec` line, where systemd would also expand variables. */
export function quoteArgument(word: string): string {
  return quoteSetting(word).replace(/\$/g, "$$$$");
}
