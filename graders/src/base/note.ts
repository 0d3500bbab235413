/** Something said about a submission. `review` puts it on the staff's list. */
export interface Note {
  level: "info" | "review";
  message: string;
  /** Set when only a hidden check gave rise to the note. The student audience never sees such a note. */
  visibility?: "hidden";
}
