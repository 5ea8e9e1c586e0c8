/** Reads `1.36`, `v1.36` or `v1.36.2`, and gives it without the `v`. */
export function parseVersion(text: string): string | undefined {
  return /^v?(1\.[1-9]\d?(?:\.(?:0|[1-9]\d{0,2}))?)$/i.exec(text)?.[1];
}

export function minorOf(version: string): string {
  return version.split(".").slice(0, 2).join(".");
}

/** 36 for `v1.36.2`. */
export function minorNumber(version: string): number {
  return Number(version.split(".")[1]);
}

export function previousMinor(version: string): string {
  return `1.${minorNumber(version) - 1}`;
}
