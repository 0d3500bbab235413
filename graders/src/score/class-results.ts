import type { SourceFile } from "../base/source-file";
import type { Score } from "./score";

/** A class folder as reports and exports see it. */
export interface ClassResults {
  /** Everyone with a score or an override, and everyone on the roster, sorted by id. */
  students: StudentResult[];
  /** About the class as a whole, such as entries of the download that belong to nobody. */
  notices: string[];
}

export interface StudentResult {
  id: string;
  name?: string;
  /** The automatic score. Absent when the student handed in nothing. */
  score?: Score;
  overrides: Override[];
  /** The total with overrides applied: `null` while any part is undecided, or when there is nothing to add up. */
  total: number | null;
  sources: SourceFile[];
  /** The student's feedback page, relative to the class folder, with forward slashes and not URL-encoded. */
  feedbackPath?: string;
}

export interface Override {
  assignment: string;
  score: number;
  reason: string;
  /** The submission has changed since the override was made. */
  stale: boolean;
}
