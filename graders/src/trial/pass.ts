import type { Program } from "../compile/program";
import type { PublicExport } from "../compile/public-exports";
import type { Limits } from "../kit/rubric";
import type { ListedTest, Verdict } from "./protocol";
import type { Tape } from "./tape";

export interface Solution {
  program: Program;
  /** The path of each file that tests may import, by its name without folder or ending. */
  files: Record<string, string>;
}

/** One run of a student's test file against one solution, in an engine that remembers no other. */
export interface Pass {
  tests: { program: Program; path: string };
  solution: Solution;
  exports: PublicExport[];
  limits: Limits;
  /** Names the random numbers. Two solutions that are given the same get the same draws in each test. */
  luck: string;
  /** By test id, like the fields below. */
  skip: string[];
  /** Steps for a test, in place of the limit. */
  budgets?: Record<string, number>;
  /** Steps for all the tests together. */
  totalSteps?: number;
  /** The pass ends after this test. */
  until?: string;
  /** The pass ends when one of these fails: in any way if `true`, and otherwise only by a claim of its own. */
  decisive?: Record<string, boolean>;
  /** After its first run, a test is run up to this many times more with other luck, until its verdict changes. */
  repeats?: Record<string, number>;
  /** A test is run with the luck of that repeat. */
  replay?: Record<string, number>;
  /** The pass makes a tape of its calls. */
  taped?: boolean;
  /** No test is run if the solution answers the calls on this tape as the twin does. */
  unlessLike?: { twin: Solution; tape: Tape };
}

export interface Outcome extends Verdict {
  id: string;
  steps: number;
  /** It used `Math.random`, or the solution did. */
  drew: boolean;
  /** The limit that ended it, and the pass with it. */
  stopped?: "time" | "memory";
  /** The first repeat whose verdict differed. */
  changedAt?: number;
}

export type PassEvent =
  | { kind: "listed"; tests: ListedTest[] }
  | { kind: "running"; id: string }
  | { kind: "outcome"; outcome: Outcome }
  | { kind: "taped"; tape: Tape };

/** If the file was stopped while it loaded, no tests are listed. */
export interface PassResult {
  tests?: ListedTest[];
  outcomes: Outcome[];
  tape?: Tape;
}

export function decides({ decisive = {} }: Pick<Pass, "decisive">, { id, failure, stopped }: Outcome): boolean {
  if (!Object.hasOwn(decisive, id) || !(failure || stopped)) return false;
  return decisive[id] || failure?.crash === false;
}
