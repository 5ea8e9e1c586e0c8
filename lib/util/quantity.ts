const SCALES: Readonly<Record<string, number>> = {
  "": 1,
  m: 1e-3,
  ...Object.fromEntries(["k", "M", "G", "T", "P", "E"].map((suffix, index) => [suffix, 1000 ** (index + 1)])),
  ...Object.fromEntries(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].map((suffix, index) => [suffix, 1024 ** (index + 1)])),
};

/** Parses a Kubernetes quantity that is not negative, such as `4`, `500m`, `16Gi` or `1e9`. */
export function parseQuantity(text: string): number | undefined {
  const match = /^\+?(\d+(?:\.\d*)?|\.\d+)(?:([eE][+-]?\d{1,2})|([a-zA-Z]{0,2}))$/.exec(text);
  if (!match) return undefined;
  const [, digits = "", exponent = "", suffix = ""] = match;
  const scale = SCALES[suffix];
  if (scale === undefined) return undefined;
  const value = Number(digits + exponent);
  // In floating point, dividing by 1000 is more accurate than multiplying by 0.001.
  return suffix === "m" ? value / 1000 : value * scale;
}
