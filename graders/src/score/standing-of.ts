import { addClassSteps } from "./class-steps";
import { concernsIn, type Outcome } from "./concerns";
import { ofKind } from "./decisions";
import { addHandSteps, isStale } from "./hand-steps";
import { addLateStep, latenessOf } from "./lateness";
import { Ledger, pointsText } from "./ledger";
import { addPoints } from "./points";
import type { Facts, Override, Standing } from "./standing";

/** The one function that decides a grade. A row of the staff's own CSV files wins against a decision. */
export function standingOf(facts: Facts): Standing {
  const { assignment, automatic, partner, decisions = [], policy = {} } = facts;
  const override = facts.override ?? gradeSetIn(facts);
  const [excuse] = facts.override ? [] : ofKind(decisions, "excuse");
  // A score from before the rubric's points were changed is out of the points that it had then.
  const checkPoints = (override ? undefined : automatic?.maxScore) ?? assignment.maxScore;
  const maxScore = addPoints([checkPoints, ...(policy.handMarked ?? []).map(({ points }) => points)]);

  const ledger = new Ledger();
  if (automatic) ledger.set("automatic", "Automatic score", originOf(facts), automatic.score);
  // No rule applies on top of a ruling, so the rules' steps are not shown under one either.
  const rules = override || excuse || !automatic ? new Ledger() : ledger;
  const repaired = rules === ledger && addRepairStep(rules, facts);
  const forClass = addClassSteps(rules, facts, (repaired ? automatic?.repair : automatic)?.criteria ?? []);
  const byHand = addHandSteps(rules, facts);
  addLimitStep(rules, maxScore);
  const lateness = latenessOf(facts);
  if (policy.late) addLateStep(rules, lateness, policy.late, maxScore);
  if (excuse) ledger.set("excuse", "Excused", excuse.reason ?? "", null);
  else if (override) ledger.set("override", "Set by course staff", override.reason, override.score);

  const unmarked = byHand.handMarks.filter(({ score }) => score === null).map(({ title }) => `a mark for ${title}`);
  const unscored =
    automatic?.score === null ? [automatic.status === "grader-error" ? "a regrade" : "a look by staff"] : [];
  const otherWork = facts.partnersPartner ? "a look by staff" : facts.unapplied && "a regrade";
  const waitsFor = override || excuse ? [] : otherWork ? [otherWork] : automatic ? [...unscored, ...unmarked] : [];
  const state = excuse ? "excused" : waitsFor.length > 0 ? "waiting" : ledger.points === null ? "absent" : "final";
  const points = state === "final" ? ledger.points : null;
  const outcome: Outcome = {
    state,
    maxScore,
    override: excuse ? undefined : override,
    repaired,
    handMarks: byHand.handMarks,
    comments: [...forClass.comments, ...byHand.comments].map((each) =>
      rules === ledger ? each : { ...each, points: undefined },
    ),
  };
  return {
    assignment: assignment.id,
    title: assignment.title,
    points,
    fullMarks: points !== null && points >= maxScore,
    steps: ledger.steps,
    waitsFor,
    automatic,
    ...outcome,
    ...concernsIn(facts, outcome, lateness),
    waived: forClass.waived,
    partner,
    submittedAt: lateness.submittedAt,
    late: lateness.late,
    daysLate: rules === ledger ? lateness.daysLate : undefined,
  };
}

/** Whose work it is and which, where that is not simply the student's latest. */
function originOf({ partner, decisions = [] }: Facts): string {
  return [
    ...(partner ? [`Shared with ${partner.name || partner.id}`] : []),
    ...ofKind(decisions, "attempt").map(({ number }) => `Attempt ${number} counts`),
    ...ofKind(decisions, "use").map(({ reason }) => `Graded from the work sent to staff${reason ? `: ${reason}` : ""}`),
  ].join(". ");
}

function gradeSetIn(facts: Facts): Override | undefined {
  const [grade] = ofKind(facts.decisions ?? [], "grade");
  if (!grade) return undefined;
  const { assignment, score, reason, automatic, outOf } = grade;
  return { assignment, score, reason, automatic, outOf, stale: isStale(grade, facts) };
}

function addRepairStep(ledger: Ledger, facts: Facts): boolean {
  const { automatic, decisions = [], policy } = facts;
  const accepted = ofKind(decisions, "repair").find((decision) => !isStale(decision, facts));
  if (!automatic?.repair || !(accepted || policy?.slips)) return false;
  const { score } = automatic.repair;
  const deduct = accepted?.deduct ?? policy?.slips?.deduct ?? 0;
  const reason = `The repaired file earns ${score}${deduct > 0 ? `, less ${pointsText(deduct)} for the slip` : ""}`;
  ledger.add("repair", "Slip repaired", reason, Math.max(0, score - deduct));
  return true;
}

function addLimitStep(ledger: Ledger, maxScore: number): void {
  const { points } = ledger;
  if (points !== null && points < 0) ledger.add("limit", "No grade goes below 0", "", -points);
  if (points !== null && points > maxScore)
    ledger.add("limit", `No grade goes above ${maxScore}`, "", maxScore - points);
}
