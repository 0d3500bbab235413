import { createHash } from "node:crypto";
import type { CheckScore, Score } from "./score";

type Named = Pick<CheckScore, "title" | "visibility">;

/**
 * Gives an assignment's checks their ids, such as `sorting.3fa9c1`. The second half is a hash, so that a hidden
 * check's id tells a student nothing. Checks with the same title are told apart by their order.
 */
export function checkIds(): (criterion: string, check: Named) => string {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return (criterion, { title, visibility }) => {
    const name = JSON.stringify([criterion, visibility, title]);
    const words = criterion.toLowerCase().match(/[a-z\d]+/g) ?? ["check"];
    for (;;) {
      const count = repeats.get(name) ?? 0;
      repeats.set(name, count + 1);
      const id = `${words.join("-")}.${createHash("sha256").update(`${name}${count}`).digest("hex").slice(0, 6)}`;
      if (taken.has(id)) continue;
      taken.add(id);
      return id;
    }
  };
}

/** A saved score, with the ids that grading would give to any checks that were saved without. */
export function withCheckIds(score: Score): Score {
  const assignments = score.assignments.map((assignment) => {
    const idOf = checkIds();
    const criteria = assignment.criteria.map((criterion) => ({
      ...criterion,
      checks: criterion.checks.map(({ id, ...check }) => ({ id: id ?? idOf(criterion.id, check), ...check })),
    }));
    return { ...assignment, criteria };
  });
  return { ...score, assignments };
}
