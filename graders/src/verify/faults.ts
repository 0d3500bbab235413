import type { CalibrationSample } from "../calibration/read-samples";
import { type Assignment, mustStartAtZero } from "../kit/assignment";
import type { AssignmentScore, CheckScore } from "../score/score";

/** Whether this is a fit score for stubs that nobody has touched. */
export function startsLow(assignment: Assignment, { score, maxScore }: AssignmentScore): boolean {
  return score === 0 || (!mustStartAtZero(assignment) && score !== null && score !== maxScore);
}

/** How a sample's grade differs from what it should be. */
export function sampleFaults(
  { kind, loses, atMost }: CalibrationSample,
  score: AssignmentScore,
  assignment: Assignment,
): string[] {
  if (score.status !== "graded") return [`is ${score.status}: ${score.notes.map(({ message }) => message).join(" ")}`];
  if (kind === "template") {
    const wanted = mustStartAtZero(assignment) ? "0" : "less than full marks";
    return startsLow(assignment, score) ? [] : [`scores ${score.score}, and must score ${wanted}`];
  }
  if (kind === "wrong" && loses.length === 0) return ['has no "// Loses:" line to name the criteria that it must lose'];

  const expected = kind === "wrong" ? loses : [];
  const faults = expected
    .filter((id) => !score.criteria.some((criterion) => criterion.id === id))
    .map((id) => `names "${id}", which is not a criterion`);
  for (const criterion of score.criteria) {
    const lost = criterion.checks.find(({ status }) => status !== "passed");
    if (lost && !expected.includes(criterion.id))
      faults.push(`loses ${criterion.id}, and must not: ${lost.title}: ${lost.message?.split("\n")[0]}`);
    if (!lost && expected.includes(criterion.id)) faults.push(`keeps ${criterion.id}, and must lose it`);
  }
  if (atMost !== undefined && (score.score ?? 0) > atMost)
    faults.push(`scores ${score.score}, above its ceiling of ${atMost}`);
  const lost = checksOf(score).filter(({ status }) => status !== "passed");
  if (kind === "wrong" && lost.length > 0 && !lost.some(({ visibility, hint }) => visibility === "public" || hint))
    faults.push(`loses points with neither a public failure nor a hint. Add a hint() to "${lost[0].title}"`);
  return faults;
}

/** A check that no wrong solution fails has not been shown to test anything. */
export function unprovenChecks(reference: AssignmentScore, wrong: AssignmentScore[]): string[] {
  const failed = new Set(wrong.flatMap(checksOf).flatMap(({ id, status }) => (status === "failed" ? id : [])));
  return reference.criteria.flatMap((criterion) => {
    const describe = ({ visibility, title }: CheckScore): string =>
      `no wrong solution fails the ${visibility} check "${title}" in ${criterion.id}`;
    return criterion.checks.filter(({ id }) => !failed.has(id)).map(describe);
  });
}

function checksOf({ criteria }: AssignmentScore): CheckScore[] {
  return criteria.flatMap(({ checks }) => checks);
}
