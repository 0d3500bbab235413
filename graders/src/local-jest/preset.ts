// What a student's jest.config.js takes from the grader, so that `npm test` agrees with it and never hangs or floods.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "jest";
import { decodeText } from "../base/text-encoding";
import type { Rubric } from "../kit/rubric";

const transformer = join(__dirname, "jest-transformer.js");
const template = join(__dirname, "../../student-template");

/** Imported assignments keep their own names and language, and a course of only those has no `src`. */
function forImported(): Config {
  const folder = join(__dirname, "../../assignments");
  const suites = readdirSync(folder)
    .map((id) => join(folder, id, "rubric.json"))
    .filter(existsSync)
    .flatMap((path) =>
      (JSON.parse(decodeText(readFileSync(path)).text) as Rubric).criteria.flatMap(({ suite }) => suite ?? []),
    );
  return {
    roots: ["src", "tests", "exercises"]
      .filter((name) => existsSync(join(template, name)))
      .map((name) => `<rootDir>/${name}`),
    testMatch: ["**/tests/**/*.test.ts", ...suites.map((name) => `**/${name.replace(/[^\w/.-]/g, "?")}`)],
    transform: { "\\.ts$|/exercises/(?!.*/graders/dist/).*\\.[cm]?js$": transformer },
  };
}

export const preset: Config = {
  transform: { "\\.ts$": transformer },
  ...(existsSync(join(template, "exercises")) && forImported()),
  testEnvironment: join(__dirname, "jest-environment.js"),
  reporters: [join(__dirname, "jest-reporter.js"), ["summary", { summaryThreshold: Number.MAX_SAFE_INTEGER }]],
  // Otherwise a run of one file prints at once, with a stack under each line.
  verbose: false,
};
