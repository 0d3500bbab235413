import { choicesIn, ofKind } from "./decisions";
import { isStale } from "./hand-steps";
import type { Lateness } from "./lateness";
import type { Concern, Facts, Override, Standing } from "./standing";

export type Outcome = Pick<Standing, "state" | "maxScore" | "override" | "repaired" | "handMarks" | "comments">;

/** Why staff should look at a grade, and the grader's notes that still hold. */
export function concernsIn(facts: Facts, outcome: Outcome, lateness: Lateness): Pick<Standing, "concerns" | "notes"> {
  const { automatic, decisions = [] } = facts;
  const { state, maxScore, override, repaired, handMarks, comments } = outcome;
  const seen = ofKind(decisions, "seen").some(
    (each) => !isStale(each, facts) && each.automatic === automatic?.score && each.received === facts.received,
  );
  const ruled = state === "excused" || (override !== undefined && !override.stale);
  const undecided = automatic?.score === null;
  const notes = [...(automatic?.notes ?? []), ...(repaired ? (automatic?.repair?.notes ?? []) : [])];
  const asking = notes.filter(({ level }) => undecided || level === "review");
  const detail = asking.map(({ message }) => message).join(" ");

  const concerns: Concern[] = override && !seen ? overrideConcerns(override, facts) : [];
  const outOf = override?.outOf ?? maxScore;
  if (outOf !== maxScore && !ofKind(decisions, "seen").some((each) => each.outOf === maxScore))
    concerns.push({
      kind: "override",
      label: "Points changed",
      detail: `It was given ${override?.score} out of ${outOf}, and the assignment is now out of ${maxScore}.`,
    });
  if (facts.unapplied)
    concerns.push({
      kind: "choice",
      label: "Not regraded yet",
      detail: 'Staff chose other work to grade. Run "rollcall class" again.',
    });
  if (facts.partnersPartner && !ruled)
    concerns.push({
      kind: "choice",
      label: "Partners disagree",
      detail: `Their partner ${facts.partner?.id} shares the work of ${facts.partnersPartner}. Undo one of the two pairings.`,
    });
  const settled = ruled || (seen && (!undecided || override !== undefined));
  if (settled) return { concerns, notes: notes.filter((note) => !asking.includes(note)) };

  const add = (kind: Concern["kind"], label: string, text: string): number =>
    concerns.push({ kind, label, detail: text });
  if (undecided) add("undecided", automatic.status === "grader-error" ? "Grader error" : "Needs review", detail);
  else if (detail) add("note", "For review", detail);
  if (automatic?.status === "compile-error" && !repaired && !override) {
    const { location, repair } = automatic;
    const place = location ? ` at ${location.file}:${location.line}` : "";
    add(
      "syntax",
      "Does not compile",
      `A syntax error${place} gives 0.${repair ? ` Repaired, it earns ${repair.score}.` : ""}`,
    );
  }
  if (!repaired && automatic?.repair && ofKind(decisions, "repair").length > 0)
    add("marks", "Source changed", "The repair that was accepted was of an earlier file.");
  if ([...handMarks, ...comments].some(({ stale }) => stale))
    add("marks", "Source changed", "The source changed after it was marked. The marks still count.");
  if (choicesIn(decisions, facts.assignment.id).some(({ received }) => received !== facts.received))
    add("choice", "Handed in again", "A new hand-in came after staff chose the work that counts. Their choice stands.");
  if (facts.partner && !automatic)
    add("choice", "No work to share", `${facts.partner.id} has no work in this assignment.`);
  concerns.push(...timeConcerns(facts, override ? {} : lateness));
  return { concerns, notes };
}

function timeConcerns({ decisions = [], received }: Facts, lateness: Lateness): Concern[] {
  const doubts: [applies: boolean | undefined, label: string, detail: string][] = [
    [
      ofKind(decisions, "time").some((each) => each.received !== received),
      "Handed in again",
      "A new hand-in came after staff gave its time. That time still counts.",
    ],
    [
      lateness.outdated,
      "Handed in again",
      "The time in times.csv or the roster may be of the earlier hand-in. It still counts.",
    ],
    [lateness.untimed, "Late, with no time", "Nothing is deducted until times.csv gives the time of the hand-in."],
    [
      lateness.unzoned,
      "No time zone",
      "Only some times have an offset. Nothing is deducted until policy.yaml has a timezone.",
    ],
    [lateness.uneven, "Extensions differ", "Not everyone in the group has the same extension. The longest counts."],
  ];
  return doubts.flatMap(([applies, label, detail]) => (applies ? { kind: "late", label, detail } : []));
}

function overrideConcerns({ score, stale, automatic: then }: Override, { automatic }: Facts): Concern[] {
  const now = automatic?.score ?? null;
  const overtaken = now !== null && now > score && (stale || (then !== undefined && then !== now));
  if (stale) {
    const detail = `The submission changed after it was given ${score}.${overtaken ? ` It earns ${now}.` : ""}`;
    return [{ kind: "override", label: "Stale override", detail }];
  }
  const detail = `It was given ${score}, and a later regrade gives ${now}.`;
  return overtaken ? [{ kind: "override", label: "Override below the automatic score", detail }] : [];
}
