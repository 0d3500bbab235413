import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";

/** What one student handed in, read into memory. */
export interface Submission {
  /** The score file's `submission`: a student id, or the name of the folder or file. */
  name: string;
  /** Every TypeScript, JavaScript and JSON file that grading may use, sorted by path. `languageOf` says which, and one that it does not know is TypeScript. */
  files: SourceFile[];
  /** It was one source file, not a folder or a zip. */
  single?: boolean;
  /** The paths of files that hold no code we could run, such as `Main.java`. */
  others: string[];
  /** Never graded unasked, but shown to staff when they may hold the work: `others`, text entries and replaced files. */
  documents: SourceFile[];
  unread: Unread[];
  /** The path that staff chose to stand for a file name. */
  chosen?: Record<string, string>;
  /** Paths in `files` that come from an earlier attempt, because the latest has no such file. */
  carried: string[];
  /** About the hand-in as a whole. `locate` repeats them for each assignment. */
  notes: Note[];
}

/** The path in `documents` of what was typed into the platform's own box. */
export const TEXT_ENTRY = "text entry.txt";

/** What the path of a replaced file starts with, in `documents`. */
export const EARLIER = "earlier upload/";

/** Something that may hold the student's work, and that was not read. */
export interface Unread {
  /** Empty for the submission as a whole. */
  path: string;
  /** A `container` is an archive or a folder. */
  kind: "source" | "container" | "link";
  /** In lower case with no full stop, to follow a colon. */
  cause: string;
}

/** Where an assignment's code is in a submission. */
export type Located =
  /** `guessed`: only what it holds says that it is the file, so a zero would need a person's word. */
  | { kind: "found"; file: SourceFile; notes: Note[]; guessed?: boolean }
  | { kind: "missing"; notes: Note[] }
  | { kind: "needs-review"; notes: Note[]; candidates?: SourceFile[] };

export function submissionOf(name: string, files: SourceFile[]): Submission {
  return {
    name,
    files: sortedBy(files, ({ path }) => path),
    others: [],
    documents: [],
    unread: [],
    carried: [],
    notes: [],
  };
}

/** Sorts by code unit, so that the order is the same in every locale and on every file system. */
export function sortedBy<T>(items: T[], key: (item: T) => string): T[] {
  return items.toSorted((a, b) => (key(a) < key(b) ? -1 : Number(key(a) > key(b))));
}
