import type { Note } from "../base/note";
import type { ClassDecision, Decision, Place, Stamp } from "./decisions";
import type { HandCriterion, Policy } from "./policy";
import type { AssignmentScore } from "./score";

/** All that decides one student's grade in one assignment. */
export interface Facts {
  /** `maxScore` is the class's, without hand-marked criteria. */
  assignment: { id: string; title: string; maxScore: number };
  /** Absent when nothing was handed in. */
  automatic?: AssignmentScore;
  /** A hash of the source that was graded, to hold against each decision's. */
  source?: string;
  /** A hash of all that the download held for the student. */
  received?: string;
  /** Staff have changed which work counts, and `automatic` is still of the other. */
  unapplied?: boolean;
  submittedAt?: string;
  /** The time that staff's files gave for the hand-in that this one replaced. */
  formerTime?: string;
  /** The platform's own flag. */
  late?: boolean;
  /** The student's row in `extensions.csv`. */
  extendedTo?: string;
  /** The extension that the platform's worksheet shows. */
  extendedOnPlatform?: string;
  /** It is a group's work, and not every member has that extension. */
  unevenlyExtended?: boolean;
  /** The student's row in `overrides.csv`. */
  override?: Override;
  /** Whose work this is, when it is a partner's. */
  partner?: Partner;
  /** The id of someone whose work that partner shares in turn. Only merged decisions can say so. */
  partnersPartner?: string;
  /** Those about this assignment. */
  decisions?: Decision[];
  classDecisions?: ClassDecision[];
  policy?: Policy;
}

export interface Partner {
  id: string;
  name?: string;
}

export interface Override {
  assignment: string;
  score: number;
  reason: string;
  /** The submission has changed since the override was made. */
  stale: boolean;
  /** The automatic score at that time, where it is known. */
  automatic?: number | null;
  /** The assignment's points at that time, where they are known. */
  outOf?: number;
}

/** One student's grade in one assignment, and how it came about. Renderers print it, and add nothing up. */
export interface Standing {
  assignment: string;
  title: string;
  /** `absent`: nothing was handed in, and staff gave no grade. Only a `final` grade has points. */
  state: "final" | "waiting" | "excused" | "absent";
  points: number | null;
  /** With the hand-marked criteria. */
  maxScore: number;
  fullMarks: boolean;
  /** In the order in which they apply. With a single step, the grade is the automatic score. */
  steps: Step[];
  /** What a `waiting` grade needs, each to follow "waits for". */
  waitsFor: string[];
  /** Why staff should look. */
  concerns: Concern[];
  automatic?: AssignmentScore;
  /** The grader's notes. Once staff have settled the work, those that ask for a look are left out. */
  notes: Note[];
  /** The grade that staff set, in `overrides.csv` or by a decision. */
  override?: Override;
  /** The checks that count are those of `automatic.repair`. */
  repaired: boolean;
  /** The ids of the waived checks that this student did not pass. */
  waived: string[];
  handMarks: HandMark[];
  comments: Comment[];
  partner?: Partner;
  submittedAt?: string;
  /** By the policy where it has a date and the time is known, and otherwise by the platform. */
  late?: boolean;
  /** The started days past the due date, where the policy charges for them. */
  daysLate?: number;
}

export interface Step {
  kind: "automatic" | "repair" | "waiver" | "mistake" | "mark" | "comment" | "limit" | "late" | "override" | "excuse";
  /** A few words, such as "2 days late". */
  label: string;
  /** It may be empty. Like the label, it may be shown to the student. */
  reason: string;
  /** What it adds, or `null` where it sets the points or they are not known. */
  change: number | null;
  /** The running total. */
  points: number | null;
}

export interface Concern {
  kind: "undecided" | "note" | "syntax" | "override" | "marks" | "late" | "choice";
  label: string;
  detail: string;
}

export interface HandMark extends HandCriterion {
  /** `null` while it is unmarked. */
  score: number | null;
  /** The source has changed since it was marked. */
  stale: boolean;
}

export interface Comment extends Place, Partial<Stamp> {
  /** The `keyOf` its decision. One that starts with `mistake/` is the class's. */
  key: string;
  text: string;
  points?: number;
  reusable?: string;
  /** The source has changed since it was written, so its lines may have moved. */
  stale: boolean;
}
