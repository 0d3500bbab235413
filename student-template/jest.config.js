/** @type {import("jest").Config} */
module.exports = {
  testMatch: ["**/tests/**/*.test.ts"],
  roots: ["<rootDir>/src", "<rootDir>/tests"],
  setupFilesAfterEnv: ["<rootDir>/tests/helpers/setup.ts"],
  transform: {
    // As in the grader, a type error does not stop the checks. `npm run typecheck` reports those.
    "\\.ts$": ["ts-jest", { diagnostics: false, tsconfig: { module: "commonjs", moduleResolution: "node10" } }],
  },
  // Lets `import "./names.js"` find names.ts.
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"] },
};
