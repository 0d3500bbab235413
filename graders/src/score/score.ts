import type { Note } from "../base/note";
import type { SourceLocation } from "../base/source-file";
import type { RepairEdit } from "../compile/repair/edit";
import type { Explanation } from "../run/job";

/** The score JSON. `graders/schemas/score.schema.json` describes the same shape. */
export interface Score {
  schemaVersion: 1;
  submission: string;
  /** Present in a class folder. */
  student?: Student;
  seed: number;
  scope: "full" | "public";
  score: number | null;
  maxScore: number | null;
  uncheckedPoints: number;
  assignments: AssignmentScore[];
}

export interface Student {
  name?: string;
  /** As the platform gives it, in ISO 8601, with no zone where the platform has none. */
  submittedAt?: string;
  late?: boolean;
}

export type Status = "graded" | "missing" | "compile-error" | "needs-review" | "grader-error";

export interface AssignmentScore {
  id: string;
  title: string;
  /** A hash of the rubric, the suites and all that they use. A score from Rollcall 1.0.0 has none. */
  checksVersion?: string;
  status: Status;
  /** The file that was graded. */
  file?: string;
  /** Where the syntax error is, when the status is `compile-error`. A note gives its cause. */
  location?: SourceLocation;
  score: number | null;
  /** `null` only when a `--suite` file's tests cannot be collected. */
  maxScore: number | null;
  notes: Note[];
  /** Every criterion of the rubric. They hold checks only when the status is `graded`. */
  criteria: CriterionScore[];
  /** With `compile-error`, what the work earns once its slips are put right. It changes neither status nor score. */
  repair?: Repair;
}

export interface Repair {
  /** None adds or removes a line. */
  edits: RepairEdit[];
  score: number;
  notes: Note[];
  criteria: CriterionScore[];
}

export interface CriterionScore {
  id: string;
  title: string;
  score: number | null;
  maxScore: number;
  checks: CheckScore[];
}

export interface CheckScore extends Explanation {
  /** Unique in its assignment, and the same for as long as its criterion, visibility and title are. */
  id: string;
  title: string;
  visibility: "public" | "hidden";
  /** `blocked`: it could not run or could not count, and `message` says what to fix first. */
  status: "passed" | "failed" | "blocked";
  score: number;
  maxScore: number;
}

export type { Explanation };
