import { DateTime } from "luxon";
import { ofKind } from "./decisions";
import { isStale } from "./hand-steps";
import type { Ledger } from "./ledger";
import type { LateRule } from "./policy";
import type { Facts, Standing } from "./standing";

export interface Lateness extends Pick<Standing, "submittedAt" | "late" | "daysLate"> {
  /** The policy charges for lateness, and the platform says late but gives no time. */
  untimed?: boolean;
  /** The policy charges for lateness and names no zone, and only some of the times have an offset. */
  unzoned?: boolean;
  /** The policy charges for lateness, and the time has stayed the same though the work has changed. */
  outdated?: boolean;
  /** The policy charges for lateness, and the work needs an extension that only some of its group have. */
  uneven?: boolean;
  reason?: string;
}

const shown = (time: DateTime): string => time.toFormat(time.second === 0 ? "yyyy-MM-dd HH:mm" : "yyyy-MM-dd HH:mm:ss");

const hasOffset = (iso: string): boolean => /T.*[Z+-]/.test(iso);

export function latenessOf(facts: Facts): Lateness {
  const { automatic, late, submittedAt, decisions = [], policy = {} } = facts;
  const [extension] = ofKind(decisions, "extension");
  const dates = [policy.due, facts.extendedTo ?? extension?.due ?? facts.extendedOnPlatform].flatMap(
    (due) => due ?? [],
  );
  if (dates.length === 0 || !automatic) return { submittedAt, late };
  // With no zone, times can be compared only if all are on one wall clock or all have offsets.
  if (!policy.timezone && submittedAt && dates.some((date) => hasOffset(date) !== hasOffset(submittedAt)))
    return { submittedAt, late, unzoned: policy.late !== undefined };

  const zone = policy.timezone ?? DateTime.fromISO(dates[0], { zone: "UTC", setZone: true }).zone;
  const [first, last = first] = dates.map((date) => DateTime.fromISO(date, { zone }));
  // An extension that the class's own date has overtaken, or that was for an earlier assignment, must cost nothing.
  const due = DateTime.max(first, last);
  const time = submittedAt === undefined ? undefined : DateTime.fromISO(submittedAt, { zone });
  if (!time?.isValid) {
    // Work that staff already held before the new date cannot have missed it.
    const held = extension && !isStale(extension, facts) && DateTime.fromISO(extension.at) <= due;
    return held ? { late: false } : { submittedAt, late, untimed: late && policy.late !== undefined };
  }
  const isPast = (date: DateTime): boolean => time > date.plus({ minutes: policy.late?.graceMinutes ?? 0 });
  const doubts = policy.due &&
    policy.late && {
      outdated: submittedAt === facts.formerTime && late !== false,
      uneven: facts.unevenlyExtended && !facts.extendedTo && !extension && due > first && isPast(first),
    };
  if (!isPast(due)) return { submittedAt, late: false, ...doubts };
  // Where the class has no date, an extension alone charges nothing.
  if (!policy.due) return { submittedAt, late };
  if (!policy.late) return { submittedAt, late: true };
  // Calendar days, so that the day on which the clocks change is one day too.
  const daysLate = Math.max(1, Math.ceil(time.diff(due, "days").days));
  const reason = `Handed in ${shown(time)}, due ${shown(due)}${due > first ? " with the extension" : ""}`;
  return { submittedAt, late: true, daysLate, reason, ...doubts };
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
