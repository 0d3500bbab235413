const { existsSync } = require("node:fs");
const { join } = require("node:path");

// The grader adds its own compiler, stops endless loops and keeps the output short. A release has it in .rollcall.
const grader = [".rollcall", ".."].map((kit) => join(__dirname, kit, "graders/dist/jest-preset.js")).find(existsSync);

/** @type {import("jest").Config} */
module.exports = {
  testMatch: ["**/tests/**/*.test.ts"],
  roots: ["<rootDir>/src", "<rootDir>/tests"],
  setupFilesAfterEnv: ["<rootDir>/tests/helpers/setup.ts", "<rootDir>/tests/helpers/explain.ts"],
  // As in the grader, a syntax error stops the checks and a type error does not. `npm run typecheck` reports those.
  transform: { "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs", moduleResolution: "node10" } }] },
  // Lets `import "./names.js"` find names.ts.
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"] },
  ...(grader && require(grader).preset),
};
