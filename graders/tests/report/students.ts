import { type StudentResult, totalsOf } from "../../src/score/class-results";
import type { Score } from "../../src/score/score";
import type { Facts } from "../../src/score/standing";
import { standingOf } from "../../src/score/standing-of";

/** An invented student. One with no score is in a class whose only assignment is Stack. `facts` hold for each. */
export function studentWith(
  id: string,
  score?: Score,
  { facts, overrides = [], ...fields }: Partial<StudentResult> & { facts?: Partial<Facts> } = {},
): StudentResult {
  const standings = (score?.assignments ?? [{ id: "stack", title: "Stack", maxScore: 10 }]).map((each, index) =>
    standingOf({
      assignment: { id: each.id, title: each.title, maxScore: each.maxScore ?? 0 },
      automatic: score?.assignments[index],
      submittedAt: score?.student?.submittedAt,
      late: score?.student?.late,
      override: overrides.find(({ assignment }) => assignment === each.id),
      ...facts,
    }),
  );
  return { id, score, standings, ...totalsOf(standings), sources: [], ...fields };
}
