import { code, expr, resolveIn } from "../../../constructs/terraform/expression";
import { newStack } from "../../support/synth";

test.each([
  ["a.b", "!a.b"],
  ['f(g(a), ")")', '!f(g(a), ")")'],
  ["f(a) && g(b)", "!(f(a) && g(b))"],
  ['f("(") == g()', '!(f("(") == g())'],
])("%s stays one operand", (inner, whole) => {
  expect(resolveIn(newStack(), expr`!${code(inner)}`)).toBe(`\${${whole}}`);
});
