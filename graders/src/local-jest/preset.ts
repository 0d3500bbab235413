// What a student's jest.config.js takes from the grader, so that `npm test` agrees with it and never hangs or floods.
import { join } from "node:path";
import type { Config } from "jest";

export const preset: Config = {
  transform: { "\\.ts$": join(__dirname, "jest-transformer.js") },
  testEnvironment: join(__dirname, "jest-environment.js"),
  reporters: [join(__dirname, "jest-reporter.js"), ["summary", { summaryThreshold: Number.MAX_SAFE_INTEGER }]],
  // Otherwise a run of one file prints at once, with a stack under each line.
  verbose: false,
};
