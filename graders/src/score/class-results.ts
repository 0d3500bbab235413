import type { SourceFile } from "../base/source-file";
import type { SimilarPair } from "../similar/similar-pair";
import { addPoints, total } from "./points";
import type { Score } from "./score";
import type { Override, Standing } from "./standing";

export type { Override };

/** A class folder as reports and exports see it. */
export interface ClassResults {
  /** Everyone with a score or a grade from staff, and everyone on the roster, sorted by id. */
  students: StudentResult[];
  /** About the class as a whole, such as entries of the download that belong to nobody. */
  notices: string[];
  /** For staff alone, closest first. */
  similar?: SimilarPair[];
}

export interface StudentResult extends Totals {
  id: string;
  name?: string;
  /** The automatic score, with a partner's work in place of the student's own. Absent when nothing was handed in. */
  score?: Score;
  /** One for each of the class's assignments. */
  standings: Standing[];
  sources: SourceFile[];
  /** The student's feedback page, relative to the class folder, with forward slashes and not URL-encoded. */
  feedbackPath?: string;
}

/** Several standings added up. An excused one counts in neither the points nor the maximum. */
export interface Totals {
  /** `waiting` while any part is, and `final` if any other part is. */
  state: Standing["state"];
  /** `null` unless the state is `final`. */
  total: number | null;
  maxScore: number;
  fullMarks: boolean;
  /** The grades that staff set. */
  overrides: Override[];
}

const STATE_ORDER: Standing["state"][] = ["waiting", "final", "absent", "excused"];

export function totalsOf(standings: readonly Standing[]): Totals {
  const state = STATE_ORDER.find((each) => standings.some((standing) => standing.state === each)) ?? "absent";
  const counted = state === "excused" ? standings : standings.filter((standing) => standing.state !== "excused");
  return {
    state,
    total: state === "final" ? total(counted.map(({ points }) => points ?? 0)) : null,
    maxScore: addPoints(counted.map(({ maxScore }) => maxScore)),
    fullMarks: state === "final" && counted.every(({ fullMarks }) => fullMarks),
    overrides: standings.flatMap(({ override }) => override ?? []),
  };
}

export function standingIn({ standings }: Pick<StudentResult, "standings">, assignment: string): Standing {
  const standing = standings.find((each) => each.assignment === assignment);
  if (!standing) throw new Error(`the class has no assignment "${assignment}"`);
  return standing;
}
