import { keyOf, ofKind } from "./decisions";
import type { Ledger } from "./ledger";
import { addPoints } from "./points";
import type { CriterionScore } from "./score";
import { checksIn, shows } from "./signs";
import type { Comment, Facts } from "./standing";

/** Applies what staff decided for the whole class: waived checks, then mistakes. */
export function addClassSteps(
  ledger: Ledger,
  { assignment, classDecisions = [] }: Facts,
  criteria: CriterionScore[],
): { waived: string[]; comments: Comment[] } {
  const decisions = classDecisions.filter((decision) => decision.assignment === assignment.id);
  const lost = decisions.length === 0 ? [] : checksIn(criteria).filter(({ check }) => check.status !== "passed");
  const waivers = ofKind(decisions, "waiver");
  const waived = lost.flatMap((named) => {
    const waiver = waivers.find(({ check }) => check === named.check.id);
    if (!waiver) return [];
    const { title, visibility, score, maxScore } = named.check;
    const label = visibility === "hidden" ? `A hidden check in "${named.criterion.title}"` : `The check "${title}"`;
    ledger.add("waiver", `${label} is waived`, waiver.reason ?? "", maxScore - score);
    return waiver.check;
  });

  const charged = lost.filter(({ check }) => !waived.some((id) => id === check.id));
  let owed = addPoints(charged.flatMap(({ check }) => [check.maxScore, -check.score]));
  const comments = ofKind(decisions, "mistake").flatMap((mistake): Comment[] => {
    const shown = charged.find((named) => shows(named.check, mistake.signs));
    if (!shown) return [];
    const { text = "", by, at } = mistake;
    // No more is given back than the checks took.
    const points = Math.min(mistake.points ?? 0, owed) || undefined;
    if (points) {
      ledger.add("mistake", `${points > 0 ? "Given back" : "Taken off"} in "${shown.criterion.title}"`, text, points);
      owed = addPoints([owed, -Math.max(points, 0)]);
    }
    const { location, visibility } = shown.check;
    const place = location && visibility === "public" ? { file: location.file, line: location.line } : {};
    return text ? [{ key: keyOf(mistake), text, points, ...place, stale: false, by, at }] : [];
  });
  return { waived, comments };
}
