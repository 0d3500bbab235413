import type { Row, Sheet } from "../sheet/sheet";

/**
 * What an id counts. Canvas and Moodle number their users themselves, so their ids mean nothing anywhere else.
 * `number` is the institution's student number, and `any` is an id whose kind nobody stated.
 */
export type KeyKind = "canvas" | "moodle" | "number" | "username" | "email" | "any";

/** Headers as the user named them. */
export interface NamedColumns {
  idColumn?: string;
  column?: string;
  maxColumn?: string;
}

/** How one platform writes its gradebook, and what it takes back. */
export interface GradebookFormat {
  /** `below` is the row under the header. */
  recognises(header: string[], below: string[], named: NamedColumns): boolean;
  people(sheet: Sheet, named: NamedColumns): PeopleColumns;
  gradeColumns(sheet: Sheet, named: NamedColumns): GradeColumn[];
  /** The upload's cells, header first. `rows` have their new grade in column `index`. */
  uploadRows(sheet: Sheet, index: number, rows: Row[], named: NamedColumns): string[][];
  /** What excuses a student, where an upload can. */
  excused?: string;
  /** What the instructor must know before importing this upload. */
  advice?(upload: UploadFacts): string[];
}

export interface PeopleColumns {
  /** Those that identify a student, starting with the one that the platform goes by. */
  keys: { kind: KeyKind; column: number }[];
  /** Joined by a space, they give the name. */
  name: number[];
  /** It gives `undefined` for a row that is no student's. */
  details?(row: Row, name: string): RowDetails | undefined;
}

export interface RowDetails {
  group?: string;
  /** What stands for the name in anonymous grading, such as `Participant`. */
  alias?: string;
  /** `YYYY-MM-DDTHH:MM:SS`, on the instructor's clock. */
  submittedAt?: string;
  /** The end of an extension that was granted on the platform, written the same way. */
  extendedTo?: string;
  /** The work was uploaded, and never submitted. */
  draft?: boolean;
  /** The platform will take no grade for this row. */
  locked?: boolean;
}

/** A column of an export that takes grades. */
export interface GradeColumn {
  index: number;
  /** The header without the platform's ids and points. */
  title: string;
  /** What stays the same in every export of this column. It is empty where an export is for one assignment. */
  key: string;
  /** What the column is out of, as the export writes it, or "". */
  points: string;
  /** Set when the column shows grades as something other than points. */
  shownAs?: string;
}

export interface UploadFacts {
  sheet: Sheet;
  named: NamedColumns;
  /** How many of the grades in the upload are 0, replace another, or have lost points for lateness. */
  zeros: number;
  replaced: number;
  chargedLate: number;
}
