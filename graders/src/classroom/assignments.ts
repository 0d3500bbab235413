import { compareText } from "../people/ids";
import type { Score } from "../score/score";
import { labelKey } from "../sheet/sheet";

/** An assignment as a class's scores describe it, so that reports and exports need no kit. */
export interface ClassAssignment {
  id: string;
  title: string;
  /** With the hand-marked criteria. */
  maxScore: number;
  /** What the checks alone can earn. */
  checkPoints: number;
  handedIn: boolean;
}

/** Sorted by id. */
export function assignmentsIn(scores: Iterable<Score>): ClassAssignment[] {
  const found = new Map<string, ClassAssignment>();
  for (const score of scores) {
    for (const { id, title, maxScore, status } of score.assignments) {
      const handedIn = status !== "missing" || (found.get(id)?.handedIn ?? false);
      const checkPoints = Math.max(maxScore ?? 0, found.get(id)?.checkPoints ?? 0);
      found.set(id, { id, title, maxScore: checkPoints, checkPoints, handedIn });
    }
  }
  return [...found.values()].sort((a, b) => compareText(a.id, b.id));
}

/** Whether `label` is the assignment's id or title, in any letter case and spacing. */
export function isNamed({ id, title }: Pick<ClassAssignment, "id" | "title">, label: string): boolean {
  return [labelKey(id), labelKey(title)].includes(labelKey(label));
}
