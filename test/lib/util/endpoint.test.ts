import fc from "fast-check";
import { hostOf, parseEndpoint } from "../../../lib/util/endpoint";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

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
