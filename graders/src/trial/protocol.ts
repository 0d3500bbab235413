// What the host and the two realms of a trial say to each other. It is loaded on both sides.
import type { PublicExport } from "../compile/public-exports";

/** The student's tests and the solution share an engine, and no built-in object. */
export type Realm = "tests" | "solution";

export type Command =
  | { kind: "solution"; files: Record<string, string>; exports: PublicExport[] }
  | { kind: "collect"; path: string }
  /** `seed` is fast-check's. */
  | { kind: "start"; test: number; seed: number }
  /** Answers a `Verdict`, or `null` if it has fired a timer and the test may go on. */
  | { kind: "verdict" };

export type Question =
  | { kind: "draws"; realm: Realm; count: number }
  | { kind: "resolve"; realm: Realm; from: string; specifier: string }
  | { kind: "compile"; realm: Realm; path: string }
  | { kind: "wall" }
  /** More of the tape: its new entries, a line each, with the indexes as bytes. */
  | { kind: "tape"; entries: string; whole: boolean }
  /** Calls `UNSEEN_CALL` with every earlier frame hidden from stack traces. */
  | { kind: "unseen" };

export const UNSEEN_CALL = "__rollcallCall";

export interface ListedTest {
  /** Its place in the file, such as `2.0.`. Titles will not do, because they may quote the solution's constants. */
  id: string;
  titles: string[];
  skipped: boolean;
  /** It stands for a `describe` or a file that threw while it listed its tests, and has that block's id. */
  block: boolean;
}

export interface Verdict {
  assertions: number;
  failure?: {
    message: string;
    stack: string;
    /** The solution or the engine threw it, so no claim of the test's failed. */
    crash: boolean;
    /** The test used something that the grader lacks, or a file that was not handed in. */
    lacking: boolean;
  };
}
