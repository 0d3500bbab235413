import { DateTime } from "luxon";
import { ofKind } from "./decisions";
import { isStale } from "./hand-steps";
import type { Ledger } from "./ledger";
import type { LateRule } from "./policy";
import type { Facts, Standing } from "./standing";

export interface Lateness extends Pick<Standing, "submittedAt" | "late" | "daysLate"> {
  /** The policy charges for lateness, and the platform says late but gives no time. */
  untimed?: boolean;
  reason?: string;
}

const shown = (time: DateTime): string => time.toFormat(time.second === 0 ? "yyyy-MM-dd HH:mm" : "yyyy-MM-dd HH:mm:ss");

export function latenessOf(facts: Facts): Lateness {
  const { automatic, late, decisions = [], policy: { timezone: zone = "UTC", ...policy } = {} } = facts;
  const submittedAt = facts.submittedAt;
  const [extension] = ofKind(decisions, "extension");
  const extendedTo = facts.extendedTo ?? extension?.due;
  const dueText = extendedTo ?? policy.due;
  if (dueText === undefined || !automatic) return { submittedAt, late };

  const due = DateTime.fromISO(dueText, { zone });
  const time = submittedAt === undefined ? undefined : DateTime.fromISO(submittedAt, { zone });
  if (!time?.isValid) {
    // Work that staff already held before the new date cannot have missed it.
    const held = extension && !isStale(extension, facts) && DateTime.fromISO(extension.at) <= due;
    return held ? { late: false } : { submittedAt, late, untimed: late && policy.late !== undefined };
  }
  if (time.toMillis() <= due.toMillis() + (policy.late?.graceMinutes ?? 0) * 60_000)
    return { submittedAt, late: false };
  if (!policy.late) return { submittedAt, late: true };
  // Calendar days, so that the day on which the clocks change is one day too.
  const daysLate = Math.max(1, Math.ceil(time.diff(due, "days").days));
  const reason = `Handed in ${shown(time)}, due ${shown(due)}${extendedTo ? " with the extension" : ""}`;
  return { submittedAt, late: true, daysLate, reason };
}

export function addLateStep(ledger: Ledger, { daysLate, reason }: Lateness, rule: LateRule, maxScore: number): void {
  const { points } = ledger;
  if (!daysLate || points === null) return;
  const days = (count: number): string => `${count} ${count === 1 ? "day" : "days"}`;
  const { percentPerDay, maxDays = Number.POSITIVE_INFINITY } = rule;
  const [cost, why] =
    daysLate > maxDays
      ? [points, maxDays === 0 ? "late work earns 0" : `work more than ${days(maxDays)} late earns 0`]
      : [Math.round(daysLate * percentPerDay * maxScore) / 100, `${percentPerDay}% of ${maxScore} points a day`];
  ledger.add("late", `${days(daysLate)} late`, `${reason}; ${why}`, -Math.min(cost, points));
}
