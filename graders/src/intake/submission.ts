import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";

/** What one student handed in, read into memory. */
export interface Submission {
  /** The score file's `submission`: a student id, or the name of the folder or file. */
  name: string;
  /** Every `.ts`, `.js` and `.json` file that grading may use, sorted by path. */
  files: SourceFile[];
}

/** Where an assignment's code is in a submission. */
export type Located =
  | { kind: "found"; file: SourceFile; notes: Note[] }
  | { kind: "missing"; notes: Note[] }
  | { kind: "needs-review"; notes: Note[] };
