const transform = {
  "\\.tsx?$": ["@swc/jest", { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } }],
};

module.exports = {
  projects: [
    {
      displayName: "unit",
      transform,
      testMatch: ["<rootDir>/test/**/*.test.ts"],
      testPathIgnorePatterns: ["<rootDir>/test/browser/"],
      setupFilesAfterEnv: ["<rootDir>/test/support/setup.ts"],
    },
    { displayName: "browser", transform, testMatch: ["<rootDir>/test/browser/**/*.test.ts"] },
  ],
  // Generous, so that a slow machine never fails a test: speed is measured in bench/.
  testTimeout: 180_000,
};
