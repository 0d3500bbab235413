/** @jest-config-loader esbuild-register */
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Config } from "jest";

/** As in the grader, a type error does not stop a test: `npm run typecheck` and the `types` criterion report those. */
const transform: Config["transform"] = {
  "\\.tsx?$|dolos-core.*\\.js$": [
    "ts-jest",
    {
      diagnostics: false,
      tsconfig: {
        target: "ES2023",
        module: "commonjs",
        moduleResolution: "node10",
        allowJs: true,
        isolatedModules: true,
        esModuleInterop: true,
        jsx: "react-jsx",
        jsxImportSource: "preact",
      },
    },
  ],
};

const submission = resolve(process.env.INIT_CWD ?? ".", process.env.SUBMISSION ?? resolve(__dirname, "reference"));
const shared: Config = {
  transform,
  // This package ships only as ES modules.
  transformIgnorePatterns: ["/node_modules/(?!@dodona/dolos-core/)"],
  modulePathIgnorePatterns: ["<rootDir>/graders/(dist|scaffold|tests/fixtures/course-)", "<rootDir>/examples"],
};

/** `npm test` runs `kit`, `npm run test:slow` runs `slow` and `npm run test:suites` runs `suites`. */
const projects: Record<string, Config> = {
  kit: {
    testMatch: ["<rootDir>/graders/tests/**/*.test.ts"],
    testPathIgnorePatterns: ["/graders/tests/(slow|fixtures)/"],
    testTimeout: 120_000,
    // Jest would leave one of two cores idle.
    maxWorkers: Math.min(availableParallelism(), 4),
  },
  slow: { testMatch: ["<rootDir>/graders/tests/slow/**/*.test.ts"], testTimeout: 1_800_000 },
  suites: {
    testMatch: ["<rootDir>/student-template/tests/*.test.ts", "<rootDir>/graders/suites/*.test.ts"],
    setupFilesAfterEnv: [
      "<rootDir>/student-template/tests/helpers/setup.ts",
      "<rootDir>/student-template/tests/helpers/explain.ts",
    ],
    moduleNameMapper: {
      "^(?:\\.\\./)+(?:reference/|student-template/)?src/(.*)$": `${submission}/src/$1`,
      "^(?:\\.|.*/tests)/support$": "<rootDir>/graders/scaffold/tests/support",
      "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"],
    },
  },
};

export default { ...shared, ...projects[process.env.ROLLCALL_TESTS ?? "kit"] } satisfies Config;
