import type { AssignmentScore, CheckScore, Score } from "./score";

export type Audience = "staff" | "student";

/** The score as an audience may see it. Call this once, before any renderer. */
export function forAudience(score: Score, audience: Audience): Score {
  return audience === "staff" ? score : { ...score, assignments: score.assignments.map(forStudent) };
}

function forStudent(assignment: AssignmentScore): AssignmentScore {
  const { repair } = assignment;
  return { ...withoutHidden(assignment), ...(repair && { repair: withoutHidden(repair) }) };
}

function withoutHidden<Results extends Pick<AssignmentScore, "notes" | "criteria">>(assignment: Results): Results {
  let count = 0;
  // Fields are listed, not removed, so that a field added later is withheld by default.
  const withhold = ({ id, visibility, status, score, maxScore, hint }: CheckScore): CheckScore => ({
    id,
    title: `hidden check ${++count}`,
    visibility,
    status,
    score,
    maxScore,
    ...(hint === undefined ? {} : { hint }),
  });
  return {
    ...assignment,
    notes: assignment.notes.filter((note) => note.visibility !== "hidden"),
    criteria: assignment.criteria.map((criterion) => ({
      ...criterion,
      checks: criterion.checks.map((check) => (check.visibility === "hidden" ? withhold(check) : check)),
    })),
  };
}
