const { resolve } = require("node:path");

const submission = resolve(process.env.INIT_CWD ?? ".", process.env.SUBMISSION ?? resolve(__dirname, "reference"));

/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/student-template/tests", "<rootDir>/graders/suites"],
  testMatch: ["**/*.test.ts"],
  setupFilesAfterEnv: ["setup", "explain"].map((name) => `<rootDir>/student-template/tests/helpers/${name}.ts`),
  transform: {
    // As in the grader, a type error does not stop the checks.
    "\\.ts$": ["ts-jest", { diagnostics: false, tsconfig: { module: "commonjs", moduleResolution: "node10" } }],
  },
  moduleNameMapper: {
    // Checks import the stub or the reference, and both stand for the submission.
    "^(?:\\.\\./)+(?:reference/|student-template/)?src/(.*?)(?:\\.js)?$": `${submission}/src/$1`,
    "^(?:\\.|.*/tests)/support$": "<rootDir>/graders/scaffold/tests/support",
    "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"],
  },
};
