import { groupBy } from "../base/group-by";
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
  const results = groupBy(
    [...scores].flatMap(({ assignments }) => assignments),
    ({ id }) => id,
  );
  const found = [...results].map(([id, all]): ClassAssignment => {
    const checkPoints = all.reduce((most, { maxScore }) => Math.max(most, maxScore ?? 0), 0);
    // A text entry or a damaged zip needs a look in every assignment, so beside missing files it shows none to be set.
    const handedIn =
      all.every(({ status }) => status !== "missing") ||
      all.some(({ status, file }) => status !== "missing" && (status !== "needs-review" || file !== undefined));
    return { id, title: all[all.length - 1].title, maxScore: checkPoints, checkPoints, handedIn };
  });
  return found.sort((a, b) => compareText(a.id, b.id));
}

/** Whether `label` is the assignment's id or title, in any letter case and spacing. */
export function isNamed({ id, title }: Pick<ClassAssignment, "id" | "title">, label: string): boolean {
  return [labelKey(id), labelKey(title)].includes(labelKey(label));
}
