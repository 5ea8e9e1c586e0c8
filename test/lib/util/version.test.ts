import { matchesVersion } from "../../../lib/util/version";

test.each([
  ["v1.34.3", "1.34", true],
  ["v1.34.3+k3s1", "v1.34.3", true],
  ["v1.34.3", "1.3", false],
  ["v1.34.30", "1.34.3", false],
])("%s against %s matches: %s", (actual, wanted, matches) => expect(matchesVersion(actual, wanted)).toBe(matches));
