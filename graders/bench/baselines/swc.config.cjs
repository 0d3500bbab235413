// One Jest run over the whole class, with swc and no type checking. Each submission is one test file.
module.exports = {
  testMatch: ["<rootDir>/batch/*/all.test.ts"],
  setupFilesAfterEnv: ["<rootDir>/student-template/tests/helpers/setup.ts"],
  cacheDirectory: "<rootDir>/.jest-cache",
  transform: { "\\.ts$": ["@swc/jest", { swcrc: false, jsc: { target: "es2023", parser: { syntax: "typescript" } } }] },
};
