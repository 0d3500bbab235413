// Jest and ts-jest with type checking, as a course would set them up. As in the grader, a type error stops no test.
module.exports = {
  testMatch: ["<rootDir>/student-template/tests/*.test.ts", "<rootDir>/graders/suites/*.test.ts"],
  setupFilesAfterEnv: ["<rootDir>/student-template/tests/helpers/setup.ts"],
  cacheDirectory: "<rootDir>/.jest-cache",
  transform: { "\\.ts$": ["ts-jest", { diagnostics: { warnOnly: true }, tsconfig: "<rootDir>/tsconfig.json" }] },
};
