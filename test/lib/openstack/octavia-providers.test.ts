import { chooseProvider } from "../../../lib/openstack/octavia-providers";

test.each([
  [["ovn", "octavia", "f5", "amphora"], "amphora"],
  [["f5", "octavia", "amphorav2"], "amphorav2"],
  [["ovn", "f5"], "f5"],
  [["a10", "f5"], undefined],
  [["ovn"], undefined],
  [[], undefined],
])("among %j the choice is %s", (enabled, chosen) => {
  expect(chooseProvider(enabled)).toBe(chosen);
});
