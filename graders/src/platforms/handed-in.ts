import type { Note } from "../base/note";
import type { Submission } from "../intake/submission";

export type Platform = "plain" | "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope";

/** A class's submissions. Opening one lists it; each student's files are read on demand. */
export interface Download {
  platform: Platform;
  /** Sorted by id. No two have the same id. */
  students: DownloadStudent[];
  /** Every entry that is part of no student's latest attempt, sorted. */
  unused: UnusedEntry[];
  close(): Promise<void>;
}

export interface Identity {
  /** Untrusted text, which may hold any character. `docs/submissions.md` says what it is on each platform. */
  id: string;
  /**
   * As the download spells it: Canvas runs the names together in lower case. Moodle's `id` may be a group's, which can
   * equal an unrelated participant's, and only `name` (then the group's) shows it, so a Moodle join must compare both.
   */
  name?: string;
  email?: string;
  /** `YYYY-MM-DDTHH:MM:SS`, followed by an offset only where the platform gives one. */
  submittedAt?: string;
  late?: boolean;
  /** The same for all who handed in together, where the download lists each of them. */
  group?: string;
  /** The id is an anonymous-grading code or a stand-in, which no gradebook or roster holds. */
  anonymous?: boolean;
}

export interface DownloadStudent extends Identity {
  /** About the hand-in, such as a text entry with no file. They are also in `read()`'s result, so scores carry them. */
  notes: Note[];
  /** The latest attempt, named `id`. It never rejects for the submission's fault, and calls may overlap. */
  read(): Promise<Submission>;
  /** The attempts before that one, newest first. Absent when there are none. */
  earlier?: { submittedAt?: string; read(): Promise<Submission> }[];
  returnTo?: ReturnAddress[];
}

/** What a platform needs in the name of a file that goes back to the student. */
export interface ReturnAddress {
  /** A file's or a folder's name in the feedback zip. */
  entry: string;
  /** On a platform that takes a file back only in place of one that was handed in: that file's path in the submission. */
  path?: string;
}

export interface UnusedEntry {
  /** Its path in the download. */
  entry: string;
  /** In lower case with no full stop, to follow a colon. */
  reason: string;
  /** It is an earlier attempt or the platform's own file. Otherwise it may be someone's work and needs a look. */
  expected: boolean;
}
