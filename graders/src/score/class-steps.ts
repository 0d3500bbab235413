import { causeSigns } from "./cause";
import { keyOf, ofKind, type Sign } from "./decisions";
import type { Ledger } from "./ledger";
import { addPoints } from "./points";
import type { CheckScore, CriterionScore } from "./score";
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
  const owed = new Map(charged.map(({ check }) => [check, addPoints([check.maxScore, -check.score])]));
  const comments = ofKind(decisions, "mistake").flatMap((mistake): Comment[] => {
    const shown = charged.find((named) => shows(named.check, mistake.signs));
    if (!shown) return [];
    const { text = "", by, at } = mistake;
    const { points: wanted = 0 } = mistake;
    const points =
      (wanted > 0 ? giveBack(wanted, costing(mistake.signs, [...owed.keys()]), owed) : wanted) || undefined;
    if (points) {
      ledger.add("mistake", `${points > 0 ? "Given back" : "Taken off"} in "${shown.criterion.title}"`, text, points);
    }
    const { location, visibility } = shown.check;
    const place = location && visibility === "public" ? { file: location.file, line: location.line } : {};
    return text ? [{ key: keyOf(mistake), text, points, ...place, stale: false, by, at }] : [];
  });
  return { waived, comments };
}

/** The checks that a mistake cost: those that show it, those that echo its error, and those that were blocked. */
function costing(signs: Sign[], lost: CheckScore[]): CheckScore[] {
  const own = lost.filter((check) => shows(check, signs));
  const causes = new Set(own.flatMap(causeSigns));
  const follows = (check: CheckScore): boolean =>
    check.status === "blocked" ||
    causeSigns(check)
      .slice(0, check.hint ? 1 : undefined)
      .some((sign) => causes.has(sign));
  return [...new Set([...own, ...lost.filter(follows)])];
}

/** Takes up to `wanted` points out of what these checks still owe, and returns how many there were. */
function giveBack(wanted: number, checks: CheckScore[], owed: Map<CheckScore, number>): number {
  let left = wanted;
  for (const check of checks) {
    const due = owed.get(check) ?? 0;
    const part = Math.min(left, due);
    owed.set(check, addPoints([due, -part]));
    left = addPoints([left, -part]);
  }
  return addPoints([wanted, -left]);
}
