import fc from "fast-check";
import { shortName } from "../../../lib/props/values";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

test("names are accepted exactly when they are short DNS labels", () => {
  fc.assert(
    fc.property(from(..."ab1-_.A"), (name) => {
      const isLabel = /^[ab1-]{1,8}$/.test(name) && !name.startsWith("-") && !name.endsWith("-");
      expect(shortName(8).safeParse(name).success).toBe(isLabel);
    }),
  );
});
