import fc from "fast-check";
import { nodeNames } from "../../../lib/openstack/props/pools";

fc.configureGlobal({ seed: 1, numRuns: 300 });

test("node names stay when a pool grows, and never clash between pools", () => {
  const pool = fc.record({ count: fc.nat(12), without: fc.array(fc.integer({ min: 1, max: 12 })) });
  fc.assert(
    fc.property(pool, pool, (a, b) => {
      const names = nodeNames("c", { ...a, name: "p" });
      expect(nodeNames("c", { ...a, name: "p", count: a.count + 1 }).slice(0, -1)).toEqual(names);
      expect(new Set([...names, ...nodeNames("c", { ...b, name: "p-1" })]).size).toBe(a.count + b.count);
    }),
  );
});
