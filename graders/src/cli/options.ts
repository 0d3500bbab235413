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

export const assignmentOption = (description: string): Option =>
  new Option("--assignment <id>", description).argParser((id: string, earlier: string[] = []) => [...earlier, id]);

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
