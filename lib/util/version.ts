/** Parses `1.36`, `v1.36` or `v1.36.2`, and returns it without the `v`. */
export function parseVersion(text: string): string | undefined {
  return /^v?(1\.[1-9]\d?(?:\.(?:0|[1-9]\d{0,2}))?)$/i.exec(text)?.[1];
}

export function minorOf(version: string): string {
  return version.split(".").slice(0, 2).join(".");
}

/** Returns 36 for `v1.36.2`. */
export function minorNumber(version: string): number {
  return Number(version.split(".")[1]);
}

export function previousMinor(version: string): string {
  return `1.${minorNumber(version) - 1}`;
}

export const VERSION_PATTERN = /^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/;

/** "1.34" matches "v1.34.3" and "v1.34.3+k3s1", but "1.3" does not. */
export function matchesVersion(actual: string, wanted: string): boolean {
  const have = actual.replace(/^v/, "");
  const want = wanted.replace(/^v/, "");
  return have.startsWith(want) && !/\d/.test(have.charAt(want.length));
}

/** A comparator that sorts the oldest version first. */
export function compareVersions(left: string, right: string): number {
  const [a, b] = [left.split(".").map(Number), right.split(".").map(Number)];
  return a.map((part, index) => part - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
