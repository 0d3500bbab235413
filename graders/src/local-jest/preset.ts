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
  const rubrics = readdirSync(folder)
    .map((id) => join(folder, id, "rubric.json"))
    .filter(existsSync)
    .map((path): Rubric => JSON.parse(decodeText(readFileSync(path)).text));
  const suites = rubrics.flatMap(({ criteria }) => criteria.flatMap(({ suite }) => suite ?? []));
  const setup = rubrics.flatMap((rubric) => rubric.setup ?? []);
  const inRepository = (names: string[]): string[] =>
    names.filter((name) => existsSync(join(template, name))).map((name) => `<rootDir>/${name}`);
  return {
    ...(setup.length > 0 && {
      setupFilesAfterEnv: inRepository(["tests/helpers/setup.ts", "tests/helpers/explain.ts", ...setup]),
    }),
    roots: inRepository(["src", "tests", "exercises"]),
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
