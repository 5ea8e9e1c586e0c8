const { project } = require("./test/support/jest/project");

module.exports = project("e2e", {
  roots: ["<rootDir>/test/e2e"],
  globalSetup: "<rootDir>/test/e2e/support/setup.ts",
  globalTeardown: "<rootDir>/test/e2e/support/teardown.ts",
  testTimeout: 900_000,
  verbose: true,
});
