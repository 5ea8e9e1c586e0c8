/**
 * Returns the number of the current renewal period. A deploy renews the certificates when this number changes. A period
 * is two thirds of a certificate's validity, so a certificate in its last third is always from an earlier period.
 */
export function renewalPeriod(createdAt: string, validityMs: number, now = Date.now()): number {
  return Math.max(0, Math.floor((now - Date.parse(createdAt)) / ((validityMs * 2) / 3)));
}
