// What the page and its server say to each other.
import type { Mistake } from "../report/mistakes";
import type { Choice, ClassChoice, ClassDecision, Decision } from "../score/decisions";
import type { Standing } from "../score/standing";

export interface ClassView {
  assignments: { id: string; title: string; timezone?: string }[];
  rows: Row[];
  decisions: ClassDecision[];
  /** Whose name goes on each decision. */
  marker: string;
  /** What is wrong in the staff's own files. The reports wait until it is put right. */
  faults: string[];
}

/** A student in the list. */
export interface Row {
  /** Stands for the student in addresses, and tells nothing of who they are. */
  key: string;
  id: string;
  label: string;
  /** In the order of the class's assignments. */
  cells: Cell[];
}

export interface Cell extends Pick<Standing, "state" | "points" | "late"> {
  /** Why staff should look, in a word or two. */
  concern?: string;
  unmarked: boolean;
  commented: boolean;
  /** The ids of the reusable comments that the student has. */
  reusables: string[];
}

export interface StudentView {
  key: string;
  standings: Standing[];
  /** One that is not text can only be downloaded. */
  sources: { path: string; text: string; isText: boolean }[];
  decisions: Decision[];
  hasFeedback: boolean;
  /** Changes when the graded source does. */
  work: string;
}

export interface MistakesView {
  /** Students are given by key. */
  mistakes: (Mistake<string> & { id: string })[];
  checks: FailedCheck[];
}

export interface FailedCheck {
  id: string;
  title: string;
  criterion: string;
  points: number;
  failed: number;
}

export type AnyDecision = Decision | ClassDecision;

/** Puts `now` in the place of `was`, and is refused if anything else is there. `null` is no decision. */
export interface Change {
  /** A student's key. Absent for a decision about the class. */
  student?: string;
  /** The `work` that the marker saw. The change is refused if there is other work by then. */
  work?: string;
  was: AnyDecision | null;
  /** One that has its stamp is put back as it is, which is how a change is undone. */
  now: Choice | ClassChoice | AnyDecision | null;
}

export interface Saved {
  /** The changes as they were stored. */
  changes: (Change & { now: AnyDecision | null })[];
  /** Those that may have changed. */
  rows: Row[];
  decisions: ClassDecision[];
  faults: string[];
  /** The student whom the page asked to see. */
  student?: StudentView;
}

export interface Refusal {
  error: string;
  /** For a conflict: what is stored in the place of each change. */
  found?: (AnyDecision | null)[];
}

/** What a student is called while names are hidden. */
export const anonymousName = (key: string): string => `Student ${key.slice(0, 6)}`;

/** What was chosen, without who chose it, when, or what it was about. */
export function withoutStamp<Made extends AnyDecision>(decision: Made): Made extends Decision ? Choice : ClassChoice {
  const stamp = ["by", "at", "source", "automatic", "received"];
  return Object.fromEntries(Object.entries(decision).filter(([name]) => !stamp.includes(name))) as never;
}
