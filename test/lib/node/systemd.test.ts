import fc from "fast-check";
import { quoteArgument, quoteSetting } from "../../../lib/node/systemd";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

test("systemd reads a quoted word back as it was, and expands nothing in it", () => {
  // The escapes of systemd.syntax(7), the specifier %% and, on an Exec line, $$.
  const unquote = (word: string, dollars: boolean) => {
    expect(word).toMatch(dollars ? /^"([^"\\%$\p{Cc}]|\\.|%%|\$\$)*"$/u : /^"([^"\\%\p{Cc}]|\\.|%%)*"$/u);
    const text = String(JSON.parse(word)).replaceAll("%%", "%");
    return dollars ? text.replaceAll("$$", "$") : text;
  };
  fc.assert(
    fc.property(from(..."a \"'\\%${}n;\n\t\x7f\u00e9"), (word) => {
      expect([unquote(quoteSetting(word), false), unquote(quoteArgument(word), true)]).toEqual([word, word]);
    }),
  );
});
