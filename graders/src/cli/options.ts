import { InvalidArgumentError, Option } from "commander";
import type { Limits } from "../kit/rubric";

export const DEFAULT_SEED = 1;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const kitOption = (): Option => new Option("--kit <dir>", "the course to use (default: the built-in one)");

export const repeatable = (option: Option): Option =>
  option.argParser((value: string, earlier: string[] = []) => [...earlier, value]);

export const assignmentOption = (description: string): Option =>
  repeatable(new Option("--assignment <id>", description));

export interface SuiteFlags {
  suite?: string[];
  runSkipped?: boolean;
  studentFile?: string[];
}

export const studentFileOption = (): Option =>
  repeatable(
    new Option("--student-file <file>", "an imported file that students write, if that is misjudged; repeatable"),
  );

export const suiteOptions = (): Option[] => [
  repeatable(new Option("--suite <file>", "grade with any Jest file instead of an assignment; repeatable")).conflicts([
    "assignment",
    "public",
  ]),
  new Option("--run-skipped", "with --suite, also run the tests that it switches off"),
  studentFileOption(),
];

export const seedOption = (): Option =>
  new Option("--seed <n>", "seed for all randomness")
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(DEFAULT_SEED);

export interface LimitFlags {
  maxSteps?: number;
  maxMemory?: number;
}

export const limitOptions = (): Option[] => [
  new Option("--max-steps <n>", "loop turns and calls that one call into student code may take").argParser(
    wholeNumber(100_000, 1e12),
  ),
  new Option("--max-memory <mb>", "memory that student code may use").argParser(wholeNumber(16, 2000)),
];

export const limitsFrom = ({ maxSteps, maxMemory }: LimitFlags): Partial<Limits> => ({
  steps: maxSteps,
  memoryMb: maxMemory,
});
