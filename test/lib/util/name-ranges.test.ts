import { packNames, unpackNames } from "../../../lib/util/name-ranges";

test("a pool's names take one entry, however many there are", () => {
  const names = Array.from({ length: 1000 }, (_, index) => `prod-web-${index + 1}`).filter(
    (name) => name !== "prod-web-7",
  );
  expect(packNames(names)).toEqual(["prod-web-1..6", "prod-web-8..1000"]);
});

test.each([
  [[]],
  [["a", "a1", "a2", "b3", "b"]],
  [["n08", "n09", "n10", "n11", "n0", "n00"]],
  [["9", "10", "x999999", "x1000000", "x1000001", "x1234567", "x1234568"]],
  [["a.1", "a.2", "1.2.3", "1.2.4"]],
])("%j comes back as it was", (names) => {
  expect(unpackNames(packNames(names))).toEqual(names);
});
