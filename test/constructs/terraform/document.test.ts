import { App, TerraformStack, TerraformVariable } from "cdktf";
import fc from "fast-check";
import { document } from "../../../constructs/terraform/document";
import { resolveIn } from "../../../constructs/terraform/expression";
import { decodeDocument } from "../../../lib/model/step-document";
import { toIgnition } from "../../../lib/node/ignition";
import { readPayload } from "../../support/payload";

fc.configureGlobal({ seed: 1, numRuns: 200 });

const stack = new TerraformStack(new App(), "main");
const variable = new TerraformVariable(stack, "v", {}).stringValue;
const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom("${", "%{", "}", '"', "\\", "\r\n", "e\u0301"),
    fc.string({ unit: "binary", maxLength: 2 }),
  ),
});

/** Evaluates a document as Terraform would: apart from its variables, it is JSON with `=` for `:`. */
function throughTerraform(data: unknown, value: unknown) {
  const expression = String(resolveIn(stack, document(data))).slice(2, -1);
  return decodeDocument(
    JSON.parse(expression.replaceAll('" = ', '": ').replaceAll("var.v", () => JSON.stringify(value))),
  );
}

test("any JSON comes back as it was", () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: "binary" }), (json) => {
      expect(JSON.stringify(throughTerraform(JSON.parse(json), ""))).toBe(JSON.stringify(JSON.parse(json)));
    }),
  );
});

test("any text comes back with its variables in place", () => {
  fc.assert(
    fc.property(fc.array(text), text, (parts, value) => {
      expect(throughTerraform({ list: [parts.join(variable)] }, value)).toEqual({ list: [parts.join(value)] });
    }),
  );
});

test("a variable alone keeps its type, and null leaves it out", () => {
  expect([7, true, ["a"], null].map((value) => throughTerraform({ a: variable }, value))).toEqual([
    { a: 7 },
    { a: true },
    { a: ["a"] },
    {},
  ]);
});

test.each([1, 600])("any text comes back from a payload of %d files that Terraform has normalized", (count) => {
  fc.assert(
    fc.property(text, (contents) => {
      const files = Array.from({ length: count }, (_, n) => ({ path: `/opt/${n}`, mode: 0o644, contents }));
      const units = [{ name: "a.service", contents }];
      const payload = readPayload(toIgnition({ node: "n", revision: "r", sshKeys: [], files, units }).normalize());
      expect([payload.files["/opt/0"], payload.units[0]?.contents]).toEqual([contents, contents]);
      expect(payload.inner !== undefined).toBe(count > 1);
    }),
    { numRuns: count > 1 ? 20 : 200 },
  );
});
