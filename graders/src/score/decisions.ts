/** What staff decide. The command line and the review page make the same data, and no run changes it. */

/** Who decided, and when, in ISO 8601. */
export interface Stamp {
  by: string;
  at: string;
}

/** One decision about one student. A later one with the same `keyOf` takes its place. */
export type Choice = { reason?: string } & (
  | { kind: "drop" }
  /** The student is in the class, though neither the download nor the roster has them. */
  | { kind: "add"; name?: string }
  | ({ assignment: string } & WorkChoice)
);

type WorkChoice =
  /** Final: no rule applies on top of it. */
  | { kind: "grade"; score: number; reason: string }
  | { kind: "excuse" }
  /** The repaired score counts, less `deduct` points: by default the policy's, or none. */
  | { kind: "repair"; deduct?: number }
  /** `due` and `submittedAt` are in ISO 8601. With no offset they are in the policy's zone. */
  | { kind: "extension"; due: string }
  | { kind: "time"; submittedAt: string }
  /** The student shares the work and the grade of the student whose id is `of`. */
  | { kind: "partner"; of: string }
  /** Of the files that could each be the assignment's, this one counts. */
  | { kind: "file"; path: string }
  /** Counted from 1, the earliest first. */
  | { kind: "attempt"; number: number }
  /** Files that came another way count in place of the download's. `copy` is their folder, within the class folder. */
  | { kind: "use"; copy: string }
  /** Staff have looked at the work, and the grade stands as it is. */
  | { kind: "seen" }
  /** The points for one hand-marked criterion. */
  | { kind: "mark"; criterion: string; points: number }
  /** Its own `text` and `points`, or those of the reusable comment whose id is `reusable`. */
  | ({ kind: "comment"; id: string; text?: string; points?: number; reusable?: string } & Place);

/** A line, the range up to `endLine`, or with neither the work as a whole. */
export interface Place {
  file?: string;
  line?: number;
  endLine?: number;
}

export type Decision = Choice &
  Stamp & {
    /** A hash of the source that it was made about. */
    source?: string;
    /** A hash of all that the download held for the student, where that may be more than the source. */
    received?: string;
    /** The automatic score that a `grade` replaced, or that was `seen`. */
    automatic?: number | null;
    /** The assignment's points at that time. */
    outOf?: number;
  };

/** One decision about the whole class. Points are added to a grade, so a deduction is negative. */
export type ClassChoice =
  /** With no `assignment`, it is offered for all. Its points count once for a student, however often it is placed. */
  | { kind: "reusable"; id: string; assignment?: string; text: string; points?: number }
  /** Everyone whose checks ran earns this one's points. */
  | { kind: "waiver"; assignment: string; check: string; reason?: string }
  /** A comment, or points given back, for everyone who shows any of the `signs`. */
  | { kind: "mistake"; id: string; assignment: string; signs: Sign[]; text?: string; points?: number };

/** A check, by its id, that failed with this hint or with none. */
export interface Sign {
  check: string;
  hint?: string;
}

export type ClassDecision = ClassChoice & Stamp;

export type OfKind<Kind, All = Decision | ClassDecision> = Extract<All, { kind: Kind }>;

export function ofKind<All extends { kind: string }, Kind extends All["kind"]>(
  decisions: readonly All[],
  kind: Kind,
): OfKind<Kind, All>[] {
  return decisions.filter((decision): decision is OfKind<Kind, All> => decision.kind === kind);
}

/** Names the thing that is decided, such as `mark/stack/style`. A set grade and an excuse decide the same thing. */
export function keyOf(choice: Choice | ClassChoice): string {
  if ("id" in choice) return `${choice.kind}/${choice.id}`;
  if (choice.kind === "drop" || choice.kind === "add") return choice.kind;
  if (choice.kind === "excuse") return `grade/${choice.assignment}`;
  const part = choice.kind === "mark" ? [choice.criterion] : choice.kind === "waiver" ? [choice.check] : [];
  return [choice.kind, choice.assignment, ...part].join("/");
}

/** The decisions that say which work is graded in an assignment. Making or undoing one takes a regrade. */
export function choicesIn(decisions: readonly Decision[], assignment: string): Decision[] {
  return decisions.filter(
    (each) =>
      (each.kind === "attempt" || each.kind === "use" || each.kind === "file") && each.assignment === assignment,
  );
}

/** The same for as long as they choose the same work, and empty when there are none. */
export function choicesKey(choices: readonly Decision[]): string {
  return [
    ...ofKind(choices, "attempt").map(({ number }) => `attempt ${number}`),
    ...ofKind(choices, "use").map(({ copy }) => `use ${copy}`),
    ...ofKind(choices, "file").map(({ path }) => `file ${path}`),
  ].join("; ");
}
