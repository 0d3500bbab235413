import type { Standing, Step } from "../score/standing";

export const signed = (change: number): string => (change > 0 ? `+${change}` : `${change}`);

/** As in `2 days late: -20 (Handed in …)`. */
export function stepText({ label, reason, change, points }: Step): string {
  const amount = change === null ? points : signed(change);
  return `${label}${amount === null ? "" : `: ${amount}`}${reason && ` (${reason})`}`;
}

/** The steps that a rule or a marker added to the automatic score. */
export const adjustmentsIn = ({ steps }: Standing): Step[] =>
  steps.filter(({ kind }) => !["automatic", "override", "excuse"].includes(kind));
