import { rmSync } from "node:fs";
import { join } from "node:path";
import { addPoints } from "../score/points";
import type { AssignmentScore } from "../score/score";
import { readScore } from "./folder/class-folder";
import { EARLIER_SCORES } from "./folder/records";
import { storedStems, unlessDamaged } from "./folder/stored-json";
import type { ClassReview, ClassStudent } from "./review-class";

/** One student's automatic score in one assignment, changed by a regrade. */
export interface Move {
  student: ClassStudent;
  before: AssignmentScore;
  after: AssignmentScore;
  /** Those that moved, drops first. Empty when either score is undecided. */
  criteria: { id: string; before: number; after: number }[];
}

const change = (before: number | null, after: number | null): number => addPoints([after ?? 0, -(before ?? 0)]);

/** The moves since the last run that finished, with the largest drop first. */
export function movesIn({ folder, students }: ClassReview): Move[] {
  const stems = new Set(storedStems(folder.dir, EARLIER_SCORES));
  return students
    .flatMap((student) => {
      const stem = folder.graded.get(student.id)?.stem;
      if (stem === undefined || !stems.has(stem)) return [];
      const earlier = unlessDamaged(() => readScore(join(folder.dir, EARLIER_SCORES, `${stem}.json`)));
      return (student.score?.assignments ?? []).flatMap((after) => {
        const before = earlier?.assignments.find(({ id }) => id === after.id);
        return before ? [{ student, before, after, criteria: criterionMoves(before, after) }] : [];
      });
    })
    .filter(({ before, after, criteria }) => before.score !== after.score || criteria.length > 0)
    .sort((a, b) => change(a.before.score, a.after.score) - change(b.before.score, b.after.score));
}

/** Call this once the moves have been shown. */
export function forgetMoves(dir: string): void {
  rmSync(join(dir, EARLIER_SCORES), { recursive: true, force: true });
}

function criterionMoves(before: AssignmentScore, after: AssignmentScore): Move["criteria"] {
  if (before.score === null || after.score === null) return [];
  const pointsIn = ({ criteria }: AssignmentScore, id: string): number =>
    criteria.find((criterion) => criterion.id === id)?.score ?? 0;
  return [...new Set([...after.criteria, ...before.criteria].map(({ id }) => id))]
    .map((id) => ({ id, before: pointsIn(before, id), after: pointsIn(after, id) }))
    .filter((move) => move.before !== move.after)
    .sort((a, b) => change(a.before, a.after) - change(b.before, b.after));
}
