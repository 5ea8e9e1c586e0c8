import { X509Certificate } from "node:crypto";
import { BlockList } from "node:net";
import fc from "fast-check";
import { quoteArgument, quoteSetting } from "../../../lib/node/systemd";
import { nodeNames } from "../../../lib/openstack/props/pools";
import { BACKDATE_MS, createCa, issuerOf, serialNumber } from "../../../lib/pki/certificate";
import { renewalPeriod } from "../../../lib/pki/renewal";
import { caFault } from "../../../lib/pki/secrets";
import { shortName } from "../../../lib/props/values";
import { cidrOf, formatAddress, formatCidr, overlap, parseCidr } from "../../../lib/util/cidr";
import { hostOf, parseEndpoint } from "../../../lib/util/endpoint";
import { parseQuantity } from "../../../lib/util/quantity";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const YEAR_MS = 365 * 24 * 3600_000;
const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

describe("names", () => {
  test("are accepted exactly when they are short DNS labels", () => {
    fc.assert(
      fc.property(from(..."ab1-_.A"), (name) => {
        const isLabel = /^[ab1-]{1,8}$/.test(name) && !name.startsWith("-") && !name.endsWith("-");
        expect(shortName(8).safeParse(name).success).toBe(isLabel);
      }),
    );
  });

  test("of nodes stay when a pool grows, and never clash between pools", () => {
    const pool = fc.record({ count: fc.nat(12), without: fc.array(fc.integer({ min: 1, max: 12 })) });
    fc.assert(
      fc.property(pool, pool, (a, b) => {
        const names = nodeNames("c", { ...a, name: "p" });
        expect(nodeNames("c", { ...a, name: "p", count: a.count + 1 }).slice(0, -1)).toEqual(names);
        expect(new Set([...names, ...nodeNames("c", { ...b, name: "p-1" })]).size).toBe(a.count + b.count);
      }),
    );
  });
});

describe("CIDRs", () => {
  const cidr = fc.tuple(fc.ipV4(), fc.nat(32));

  test("hold the addresses that Node's own block list finds in them", () => {
    fc.assert(
      fc.property(cidr, fc.constantFrom(-1, 0, 1), fc.boolean(), ([address, prefix], step, atEnd) => {
        const range = cidrOf(`${address}/${prefix}`);
        const probe = formatAddress(range.first + (atEnd ? range.size : 0) + step);
        const list = new BlockList();
        list.addSubnet(address, prefix);
        expect(overlap(range, cidrOf(`${probe}/32`))).toBe(list.check(probe));
        expect(parseCidr(formatCidr(range))).toEqual(range);
      }),
    );
  });

  test.each(["", "10.0.0.0", "10.0.0/8", "10.0.0.0/33", "10.0.0.0/08", "010.0.0.0/8", "256.0.0.0/8", "::/0"])(
    "%j is none",
    (text) => expect(parseCidr(text)).toBeUndefined(),
  );
});

describe("quantities", () => {
  test("scale by their suffix", () => {
    const scales = Object.entries({ "": 1, k: 1e3, M: 1e6, G: 1e9, Ki: 2 ** 10, Gi: 2 ** 30, Ti: 2 ** 40, e3: 1e3 });
    fc.assert(
      fc.property(fc.nat(4096), fc.constantFrom(...scales), (amount, [suffix, scale]) => {
        expect(parseQuantity(`${amount}${suffix}`)).toBe(amount * scale);
        expect(parseQuantity(`${amount}000m`)).toBe(amount);
      }),
    );
  });

  test("are finite and not negative, or are refused", () => {
    fc.assert(fc.property(from(..."019.+-eEmKGi "), (text) => (parseQuantity(text) ?? 0) < Infinity));
    expect(["", "-1", "1K", "1GB", "1gi", "1 Gi", "1e", "."].flatMap((text) => parseQuantity(text) ?? [])).toEqual([]);
  });
});

describe("endpoints", () => {
  test("come out as an HTTPS origin that reads back the same", () => {
    fc.assert(
      fc.property(from("https://", "http://", "a", "B", "1", ".", ":", "6443", "/", "@", "[::1]", " ", "?"), (text) => {
        const endpoint = parseEndpoint(text);
        if (endpoint === undefined) return;
        expect(endpoint).toMatch(/^https:\/\/[^/@? ]+$/);
        expect(parseEndpoint(endpoint)).toBe(endpoint);
      }),
      { numRuns: 3000 },
    );
  });

  test.each([
    ["API.example.org:6443", "api.example.org"],
    [" https://192.0.2.1/ ", "192.0.2.1"],
    ["https://[2001:db8::1]:6443", "2001:db8::1"],
  ])("%j has the host %s", (text, host) => expect(hostOf(text)).toBe(host));
});

describe("certificates", () => {
  const authority = createCa("ca", 30 * YEAR_MS);

  test.each(["ff", "800001", "000001", "00", "7f"])("a serial from %s... is positive and minimal", (start) => {
    const serial = serialNumber(Buffer.from(start.padEnd(32, "a"), "hex"));
    expect(serial).toHaveLength(16);
    expect(serial[0]).toBeGreaterThan(0);
    expect(serial[0]).toBeLessThan(0x80);
  });

  test("say what was asked for, with any name and on both sides of 2050", () => {
    const request = fc.record({
      commonName: fc.string({ unit: "grapheme", minLength: 1, maxLength: 16 }),
      domain: fc.domain(),
      addresses: fc.array(fc.oneof(fc.ipV4(), fc.ipV6()), { maxLength: 3 }),
      validityMs: fc.integer({ min: 60, max: 10 * 365 * 86_400 }).map((seconds) => seconds * 1000),
      now: fc.integer({ min: 2026, max: 2055 }).map((year) => Date.UTC(year, 0)),
    });
    fc.assert(
      fc.property(request, ({ domain, addresses, now, ...rest }) => {
        const leaf = issuerOf(authority, now)({ ...rest, hosts: [domain, ...addresses], usages: ["server"] });
        const parsed = new X509Certificate(leaf.certificate);
        expect(parsed.verify(new X509Certificate(authority.certificate).publicKey)).toBe(true);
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

  test("an authority of your own must be one, and have its key", () => {
    const leaf = issuerOf(authority)({ commonName: "leaf", usages: ["client"], validityMs: YEAR_MS });
    const expired = createCa("old", YEAR_MS, Date.now() - 2 * YEAR_MS);
    const given = [authority, leaf, { ...authority, key: leaf.key }, { ...authority, key: "ca.key" }, expired];
    expect(given.map(caFault)).toEqual([
      undefined,
      ...[/not a CA/, /does not belong/, /cannot be read/, /expired/].map((pattern) => expect.stringMatching(pattern)),
    ]);
  });

  test("a leaf in the last third of its life is always due", () => {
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

test("systemd reads a quoted word back as it was, and expands nothing in it", () => {
  // The escapes of systemd.syntax(7), the specifier %% and, on an Exec line, $$.
  const unquote = (word: string, dollars: boolean) => {
    expect(word).toMatch(dollars ? /^"([^"\\%$\p{Cc}]|\\.|%%|\$\$)*"$/u : /^"([^"\\%\p{Cc}]|\\.|%%)*"$/u);
    const text = String(JSON.parse(word)).replaceAll("%%", "%");
    return dollars ? text.replaceAll("$$", "$") : text;
  };
  fc.assert(
    fc.property(from(..."a \"'\\%${}n;\n\t\x7f\u00e9"), (word) => {
      expect([unquote(quoteSetting(word), false), unquote(quoteArgument(word), true)]).toEqual([word, word]);
    }),
  );
});
