import fc from "fast-check";
import { environmentProxy } from "../../../lib/http/environment-proxy";

const proxyFor = (host: string, NO_PROXY: string): string | undefined =>
  environmentProxy(new URL(`https://${host}:6443`), { HTTPS_PROXY: "proxy.invalid:3128", NO_PROXY });

test.each([
  ["127.0.0.1", ""],
  ["[::1]", ""],
  ["192.0.2.7", "example.com, 192.0.2.0/24"],
  ["192.0.2.7", "192.0.2.7:6443"],
  ["api.example.com", "Example.com"],
  ["api.example.com", "*.example.com"],
  ["api.example.com", "*"],
])("reaches %s directly with NO_PROXY=%s", (host, exceptions) => expect(proxyFor(host, exceptions)).toBeUndefined());

test.each([
  ["192.0.2.7", ""],
  ["192.0.2.7", "198.51.100.0/24,192.0.2.7:443,192.0.2.0/99"],
  ["badexample.com", "example.com"],
  ["example.com", ".example.com"],
])("reaches %s through the proxy with NO_PROXY=%s", (host, exceptions) => {
  expect(proxyFor(host, exceptions)).toBe("http://proxy.invalid:3128");
});

test("takes any NO_PROXY without throwing", () => {
  const text = fc.string({ unit: fc.constantFrom("192.0.2.0", "::", "/", ",", ":", "33", "-1", "*", ".", "[", "%a") });
  fc.assert(
    fc.property(fc.constantFrom("192.0.2.7", "[2001:db8::1]"), text, (host, list) => void proxyFor(host, list)),
    { seed: 1, numRuns: 1000 },
  );
});
