const { availableParallelism } = require("node:os");
const { project } = require("./test/support/jest/project");

// A project's set-up runs only when one of its tests is selected.
module.exports = {
  projects: [
    project("unit", {
      testPathIgnorePatterns: ["<rootDir>/test/e2e/", "\\.integration\\.test\\.ts$"],
      globalSetup: "<rootDir>/test/support/jest/set-up-unit.ts",
    }),
    project("integration", {
      testMatch: ["**/*.integration.test.ts"],
      globalSetup: "<rootDir>/test/support/jest/set-up-integration.ts",
    }),
  ],
  testTimeout: 120_000,
  // Jest's default leaves a core free, which on two cores means one worker.
  maxWorkers: Math.min(availableParallelism(), 4),
};
