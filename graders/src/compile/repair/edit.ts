/** One slip put right. No edit adds or removes a line, so the repaired file's line numbers are the student's own. */
export interface Edit {
  /** The whole text after the edit. */
  text: string;
  /** Counted from 1. */
  line: number;
  message: string;
  /** The character that was put in, and the one that was taken out. */
  added?: string;
  removed?: string;
  /** How much likelier the slip is than others, in the units of `layoutCost`. */
  likelihood?: number;
}

/** An edit as the score shows it. `before` and `after` are the text of that line. */
export interface RepairEdit {
  file: string;
  line: number;
  message: string;
  before: string;
  after: string;
}

export const lineAt = (text: string, position: number): number => text.slice(0, position).split("\n").length;
