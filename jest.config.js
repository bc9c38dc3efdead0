const shared = {
  transform: {
    "\\.(tsx?|js)$": ["@swc/jest", { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } }],
  },
  // These come only as ES modules, which jest must translate.
  transformIgnorePatterns: ["/node_modules/(?!(quick-lru|marked|marked-gfm-heading-id|github-slugger)/)"],
};

module.exports = {
  projects: [
    {
      ...shared,
      displayName: "unit",
      testMatch: ["<rootDir>/test/**/*.test.ts"],
      testPathIgnorePatterns: ["<rootDir>/test/browser/"],
      setupFilesAfterEnv: ["<rootDir>/test/support/setup.ts"],
    },
    { ...shared, displayName: "browser", testMatch: ["<rootDir>/test/browser/**/*.test.ts"] },
  ],
  // Generous, so that a slow machine never fails a test: speed is measured in bench/.
  testTimeout: 180_000,
};
