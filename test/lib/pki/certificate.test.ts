import { X509Certificate } from "node:crypto";
// toLegacyObject() breaks later TLS handshakes in this process unless node:tls was loaded first.
import "node:tls";
import fc from "fast-check";
import { BACKDATE_MS, createCa, issuerOf, serialNumber } from "../../../lib/pki/certificate";
import { renewalPeriod } from "../../../lib/pki/renewal";
import { caFault } from "../../../lib/pki/secrets";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const YEAR_MS = 365 * 24 * 3600_000;

describe("certificates", () => {
  const ca = createCa("ca", 30 * YEAR_MS);

  test.each(["ff", "800001", "000001", "00", "7f"])("a serial from %s... is positive and minimal", (start) => {
    const serial = serialNumber(Buffer.from(start.padEnd(32, "a"), "hex"));
    expect(serial).toHaveLength(16);
    expect(serial[0]).toBeGreaterThan(0);
    expect(serial[0]).toBeLessThan(0x80);
  });

  test("contain what was requested, with any name and on both sides of 2050", () => {
    const request = fc.record({
      commonName: fc.string({ unit: "grapheme", minLength: 1, maxLength: 16 }),
      domain: fc.domain(),
      addresses: fc.array(fc.oneof(fc.ipV4(), fc.ipV6()), { maxLength: 3 }),
      validityMs: fc.integer({ min: 60, max: 10 * 365 * 86_400 }).map((seconds) => seconds * 1000),
      now: fc.integer({ min: 2026, max: 2055 }).map((year) => Date.UTC(year, 0)),
    });
    fc.assert(
      fc.property(request, ({ domain, addresses, now, ...rest }) => {
        const issued = issuerOf(ca, now)({ ...rest, hosts: [domain, ...addresses], usages: ["server"] });
        const parsed = new X509Certificate(issued.certificate);
        expect(parsed.verify(new X509Certificate(ca.certificate).publicKey)).toBe(true);
        expect([parsed.ca, parsed.toLegacyObject().subject.CN]).toEqual([false, rest.commonName]);
        expect([parsed.checkHost(domain), ...addresses.map((ip) => parsed.checkIP(ip))]).toEqual([
          domain,
          ...addresses,
        ]);
        expect(Date.parse(parsed.validTo)).toBe(now + rest.validityMs);
        expect(Date.parse(parsed.validFrom)).toBeLessThan(now);
        expect(Date.parse(parsed.validFrom)).toBeGreaterThanOrEqual(now - BACKDATE_MS);
      }),
    );
  });

  test("a user's own CA must be a valid CA with a matching key", () => {
    const issued = issuerOf(ca)({ commonName: "client", usages: ["client"], validityMs: YEAR_MS });
    const expired = createCa("old", YEAR_MS, Date.now() - 2 * YEAR_MS);
    const given = [ca, issued, { ...ca, key: issued.key }, { ...ca, key: "ca.key" }, expired];
    expect(given.map(caFault)).toEqual([
      undefined,
      ...[/not a CA/, /does not belong/, /cannot be read/, /expired/].map((pattern) => expect.stringMatching(pattern)),
    ]);
  });

  test("a certificate in the last third of its life is always due for renewal", () => {
    const createdAt = "2026-01-01T00:00:00Z";
    fc.assert(
      fc.property(fc.integer({ min: 60_000, max: 10 * YEAR_MS }), fc.maxSafeNat(), (validityMs, age) => {
        const issuedAt = Date.parse(createdAt) + (age % (20 * YEAR_MS));
        const periodAfter = (ms: number) => renewalPeriod(createdAt, validityMs, issuedAt + ms);
        expect(periodAfter((validityMs * 2) / 3 + 1) - periodAfter(0)).toBeGreaterThanOrEqual(1);
        expect(periodAfter(validityMs / 2) - periodAfter(0)).toBeLessThanOrEqual(1);
      }),
    );
    expect(renewalPeriod(createdAt, YEAR_MS, Date.parse(createdAt) - 1000)).toBe(0);
  });
});
