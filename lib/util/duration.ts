const UNIT_MS: Readonly<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  "\u00b5s": 1e-3,
  "\u03bcs": 1e-3,
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
};

/** Go keeps a duration as int64 nanoseconds: about 292 years. */
const MAX_MS = 2 ** 63 / 1e6;

/** Parses a Go duration such as "2h45m", or days as in "30d", to milliseconds. Returns undefined if it is invalid. */
export function parseDuration(text: string): number | undefined {
  const terms = text.startsWith("+") ? text.slice(1) : text;
  if (terms === "0") return 0;

  const term = /(\d+(?:\.\d*)?|\.\d+)(ns|us|\u00b5s|\u03bcs|ms|s|m|h|d)/y;
  let total = 0;
  do {
    const [, amount, unit = ""] = term.exec(terms) ?? [];
    const unitMs = UNIT_MS[unit];
    if (unitMs === undefined) return undefined;
    total += Number(amount) * unitMs;
  } while (term.lastIndex < terms.length);
  return total <= MAX_MS ? total : undefined;
}

/** Formats milliseconds as a Go duration without its zero terms: "250ms", "1.5s", "10m", "2h45m". */
export function formatDuration(ms: number): string {
  const whole = Math.max(0, Math.round(ms));
  if (whole === 0) return "0s";
  if (whole < 1000) return `${whole}ms`;

  const terms: [number, string][] = [
    [Math.floor(whole / 3_600_000), "h"],
    [Math.floor(whole / 60_000) % 60, "m"],
    [(whole % 60_000) / 1000, "s"],
  ];
  return terms.map(([amount, unit]) => (amount > 0 ? `${amount}${unit}` : "")).join("");
}
