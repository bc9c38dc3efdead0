const { availableParallelism } = require("node:os");

const shared = {
  transform: {
    "\\.(tsx?|js)$": ["@swc/jest", { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } }],
  },
  // These come only as ES modules, which jest must translate.
  transformIgnorePatterns: ["/node_modules/(?!(quick-lru|marked|marked-gfm-heading-id|github-slugger)/)"],
  testEnvironment: "<rootDir>/test/support/environment.js",
};

module.exports = {
  projects: [
    {
      ...shared,
      displayName: "unit",
      testMatch: ["<rootDir>/test/**/*.test.ts"],
      testPathIgnorePatterns: ["<rootDir>/test/browser/"],
      setupFilesAfterEnv: ["<rootDir>/test/support/setup.ts"],
      // These tests draw nothing, and Fluent's components take three seconds to load. Its themes are in its tokens.
      moduleNameMapper: { "^@fluentui/react-components$": "@fluentui/tokens" },
    },
    { ...shared, displayName: "browser", testMatch: ["<rootDir>/test/browser/**/*.test.ts"] },
  ],
  // By default jest leaves a core idle, which on two cores is half of them.
  maxWorkers: Math.min(availableParallelism(), 4),
  // Generous, so that a slow machine never fails a test: speed is measured in bench/.
  testTimeout: 180_000,
};
