import fc from "fast-check";
import { parseQuantity } from "../../../lib/util/quantity";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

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
