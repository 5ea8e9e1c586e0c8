const { join } = require("node:path");

/** The jest settings that all kinds of test share. */
exports.project = (name, settings) => ({
  displayName: name,
  rootDir: join(__dirname, "..", "..", ".."),
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  transform: {
    "\\.ts$": [
      "@swc/jest",
      { jsc: { parser: { syntax: "typescript" }, target: "es2022", transform: { useDefineForClassFields: false } } },
    ],
  },
  moduleNameMapper: {
    "^cdktf-kube-cluster$": "<rootDir>/constructs/index.ts",
    // TypeScript wants the emitted file's name in a dynamic import.
    "^(\\.\\.?/.*)\\.js$": "$1",
  },
  ...settings,
});
