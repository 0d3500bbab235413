import type { SourceLocation } from "../base/source-file";
import type { Mutation, Probe } from "../compile/probe/probe";
import type { Program, SyntaxFault } from "../compile/program";
import type { CompiledSuite } from "../compile/suite";
import type { Limits } from "../kit/rubric";
import type { StopReason } from "../sandbox/stop";

export interface Student {
  program: Program;
  /** The path of the file that each of the suite's imports stands for. */
  entries: Map<string, string>;
  /** Code runs outside the class that is graded. What it leaves running is ended before the checks start. */
  hasDemo?: boolean;
}

export interface Conditions {
  seed: number;
  limits: Limits;
  /** The code has been stopped for time so often that the watchdog waits less. */
  impatient: boolean;
}

/** One run of one Jest file against one load of the student's program. */
export interface SuiteJob extends Conditions {
  kind: "suite";
  suite: CompiledSuite;
  /** Absent when the tests are only to be listed. */
  student?: Student;
  /** Tests that the file switches off are run, but for a `todo`. */
  runSkipped?: boolean;
  /** Tests, by their full names, that count as skipped. */
  leaveOut?: string[];
  /** Tests, by their place in the file, that an earlier run has settled. */
  skip: number[];
}

/** Tries a class's members for a change. `exportName` is the class, in the first entry. */
export interface ProbeJob extends Conditions {
  kind: "probe";
  student: Student;
  exportName: string;
  probe: Probe;
}

/** Only loads the program. If it ends as `threw` with no failure, a file never got past an `await`. */
export interface TrialJob extends Conditions {
  kind: "trial";
  student: Student;
}

export type RunJob = SuiteJob | ProbeJob | TrialJob;

export interface TestInfo {
  /** The titles of the enclosing `describe` blocks, outermost first, and then the test's own. */
  titles: string[];
  /** The suite itself skips it. */
  skipped: boolean;
}

/** Why a test did not pass. Every field but `hint` may hold text from the student's code. */
export interface Explanation {
  /** The whole explanation as plain text. It may run over several lines. */
  message?: string;
  /** A fixed string from the suite. */
  hint?: string;
  /** The parts of `message`, for renderers that lay them out. */
  call?: string;
  expected?: string;
  received?: string;
  /** With `call`, a measured distribution. Shares lie in [0, 1]. */
  bars?: { label: string; share: number; expected: number }[];
  /** The student's own line. */
  location?: SourceLocation;
  /** The end of `message`: a type error in the code that ran, which may be the cause. */
  typeError?: string;
  /** The start of what the student's code printed during the check. */
  output?: string;
}

export interface TestOutcome {
  /** Absent when the test passed. */
  failure?: Explanation;
  /** Why staff should look at the failure. */
  trouble?: StopReason["kind"] | "undefined-name";
  /** What the code reached for that the sandbox does not have. */
  lacking?: string;
}

export type RunEvent =
  | { kind: "listed"; tests: TestInfo[] }
  /** The tests that fail if the code is stopped from now on. */
  | { kind: "running"; tests: number[] }
  | { kind: "outcome"; test: number; outcome: TestOutcome }
  /** One more member of a probe has been tried. */
  | { kind: "probed"; mutation?: Mutation }
  /** The top-level statement that is to blame if the code fails from now on. */
  | { kind: "statement"; statement?: number }
  /** Top-level code left a promise that was rejected. */
  | { kind: "rejected"; outcome: TestOutcome };

export type RunEnd =
  | { kind: "finished" }
  | { kind: "stopped"; reason: StopReason }
  | { kind: "syntax-error"; fault: SyntaxFault }
  /** The student's code threw while it loaded, or while the suite was listing its tests. */
  | { kind: "threw"; outcome: TestOutcome }
  | { kind: "broken-suite"; cause: string };
