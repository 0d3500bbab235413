import type { Criterion } from "../kit/rubric";
import type { Explanation } from "../run/job";
import { checkIds } from "./check-id";
import { addPoints, share, total } from "./points";
import type { AssignmentScore, CheckScore, CriterionScore, Score } from "./score";

export interface CheckResult {
  criterion: string;
  title: string;
  visibility: CheckScore["visibility"];
  status: CheckScore["status"];
  explanation?: Explanation;
  /** A gate of this check's own, besides its criterion's. */
  requires?: string;
  /** Its failure may be why the gate is closed, so the gate does not hide it. */
  toldIfBlocked?: boolean;
}

type Part = Pick<Criterion, "id" | "title" | "points" | "publicPoints" | "requires">;

function pointsOf({ points, publicPoints }: Part, visibility: CheckScore["visibility"]): number {
  return visibility === "public" ? publicPoints : addPoints([points, -publicPoints]);
}

export function maximumOf(criterion: Part, scope: Score["scope"]): number {
  return scope === "public" ? criterion.publicPoints : criterion.points;
}

/** Says why these checks cannot be scored by this rubric, if they cannot. */
export function mismatch(criteria: Part[], results: CheckResult[], scope: Score["scope"]): string | undefined {
  const stray = results.find((result) => !criteria.some(({ id }) => id === result.criterion));
  if (stray)
    return `a ${stray.visibility} check is not inside a describe that names a criterion ("${stray.criterion}")`;
  for (const criterion of criteria) {
    for (const visibility of scope === "public" ? (["public"] as const) : (["public", "hidden"] as const)) {
      const hasChecks = results.some((result) => result.criterion === criterion.id && result.visibility === visibility);
      if (hasChecks === pointsOf(criterion, visibility) > 0) continue;
      return `criterion "${criterion.id}" has ${visibility} ${hasChecks ? "checks but no points for them" : "points but no check for them"}`;
    }
  }
  return undefined;
}

/** Shares each criterion's public and hidden points among its checks. Only a pass, behind open gates, earns its share. */
export function tally(criteria: Part[], results: CheckResult[], scope: Score["scope"]): CriterionScore[] {
  const isOpen = (gate: string): boolean =>
    results.some(
      ({ criterion, visibility, status, requires }) =>
        criterion === gate && visibility === "public" && status === "passed" && !requires,
    );

  function gated(result: CheckResult, criterion: Part): CheckResult {
    const gate = [criterion.requires, result.requires].find((id) => id !== undefined && !isOpen(id));
    if (gate === undefined || result.status === "blocked") return result;
    const message = `This counts once a public check in "${criteria.find(({ id }) => id === gate)?.title}" passes. Fix that first.`;
    const own = result.toldIfBlocked ? result.explanation : undefined;
    const explanation = own ? { ...own, message: `${message} These errors may help:\n${own.message}` } : { message };
    return { ...result, status: "blocked", explanation };
  }

  const idOf = checkIds();
  return criteria.map((criterion) => {
    const checks = (["public", "hidden"] as const).flatMap((visibility) => {
      const own = results.filter((result) => result.criterion === criterion.id && result.visibility === visibility);
      const shares = share(pointsOf(criterion, visibility), own.length);
      return own.map((result, index): CheckScore => {
        const { title, status, explanation } = gated(result, criterion);
        return {
          id: idOf(criterion.id, result),
          title,
          visibility,
          status,
          score: status === "passed" ? shares[index] : 0,
          maxScore: shares[index],
          ...explanation,
        };
      });
    });
    const { id, title } = criterion;
    return {
      id,
      title,
      score: addPoints(checks.map((check) => check.score)),
      maxScore: maximumOf(criterion, scope),
      checks,
    };
  });
}

export function wholeScore(
  head: Pick<Score, "submission" | "seed" | "scope" | "uncheckedPoints">,
  assignments: AssignmentScore[],
): Score {
  const { submission, seed, scope, uncheckedPoints } = head;
  const [score, maxScore] = [
    total(assignments.map((part) => part.score)),
    total(assignments.map((part) => part.maxScore)),
  ];
  return { schemaVersion: 1, submission, seed, scope, score, maxScore, uncheckedPoints, assignments };
}
