import { endpointOf } from "../../../../lib/openstack/api/catalog";

describe("the catalog", () => {
  const endpoints = ["one", "two"].flatMap((region) =>
    ["public", "internal"].map((kind) => ({ region, interface: kind, url: `https://${kind}.${region}.invalid/` })),
  );
  const catalog = [
    { type: "network", endpoints },
    { type: "block-storage", endpoints: [{ interface: "public", url: "https://v1.invalid/v3/abc" }] },
  ];

  test("region and interface choose, and a missing version is added", () => {
    expect(endpointOf(catalog, "network", { region: "two", interface: "internal" })).toBe(
      "https://internal.two.invalid/v2.0",
    );
    expect(endpointOf(catalog, "volume", {})).toBe("https://v1.invalid/v3/abc");
    expect(endpointOf(catalog, "dns", {})).toBeUndefined();
  });

  test("without a region the first endpoint is taken, as the provider does", () => {
    expect(endpointOf(catalog, "network", {})).toBe("https://public.one.invalid/v2.0");
  });
});
