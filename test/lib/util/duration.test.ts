import fc from "fast-check";
import { formatDuration, parseDuration } from "../../../lib/util/duration";

const SEEDED = { seed: 1, numRuns: 2000 };

test.each([
  ["0", 0],
  ["90s", 90_000],
  ["2h45m", 9_900_000],
  ["1.5h", 5_400_000],
  ["30d12h", 732 * 3600_000],
  ["+.5s", 500],
  ["1m1ms", 60_001],
  ["2000µs", 2],
])("reads %s", (text, ms) => expect(parseDuration(text)).toBe(ms));

test.each(["", "10", "-1s", "1y", "1 m", "1m ", "s", ".s", "1S", "1e3s", "1m30", "1,5h", "9999999h"])(
  "refuses %j",
  (text) => expect(parseDuration(text)).toBeUndefined(),
);

test.each([
  [0, "0s"],
  [250, "250ms"],
  [1500, "1.5s"],
  [600_000, "10m"],
  [3_601_000, "1h1s"],
])("writes %d as %s", (ms, text) => expect(formatDuration(ms)).toBe(text));

test("reads back what it writes", () => {
  fc.assert(
    fc.property(fc.nat(), (ms) => Math.round(parseDuration(formatDuration(ms)) ?? NaN) === ms),
    SEEDED,
  );
});

test("gives a finite duration or nothing for any text", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789.+- hmsnuµe") });
  fc.assert(
    fc.property(text, (input) => Number.isFinite(parseDuration(input) ?? 0) && (parseDuration(input) ?? 0) >= 0),
    SEEDED,
  );
});
