import type { StudentResult } from "./class-results";
import type { AssignmentScore, CheckScore, Score } from "./score";
import type { Standing } from "./standing";

export type Audience = "staff" | "student";

/** The score as an audience may see it. Call this once, before any renderer. */
export function forAudience(score: Score, audience: Audience): Score {
  return audience === "staff" ? score : { ...score, assignments: score.assignments.map(forStudent) };
}

/** A class's result as its own student may see it: with no concerns, no marker's name, and hidden checks as stated. */
export function ownResult(result: StudentResult, revealHidden: boolean): StudentResult {
  const { score, name } = result;
  const standings = result.standings.map((standing): Standing => {
    const { automatic, notes, comments } = standing;
    const shown = { ...standing, concerns: [], comments: comments.map(({ by, at, ...comment }) => comment) };
    if (revealHidden) return shown;
    const open = notes.filter(({ visibility }) => visibility !== "hidden");
    return { ...shown, automatic: automatic && forStudent(automatic), notes: open, waived: [] };
  });
  const sources = result.sources.filter(({ bytes }) => !bytes);
  const named = score && { ...score, student: { ...score.student, name } };
  return { ...result, score: named && forAudience(named, revealHidden ? "staff" : "student"), standings, sources };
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
