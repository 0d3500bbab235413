// When a count is wrong, and when it is right beyond doubt. Both rules hold however often the count is looked at.

/** The most often that one sample fails right code. An assignment may take 99 and stay below 1e-9. */
export const RISK = 1e-11;
/** A bias is ruled out at odds of e^CONFIDENCE, four million to one. */
export const CONFIDENCE = Math.log(4e6);
/** A sample does not wait for something rarer than this to happen. */
export const RAREST = 1 / 1600;

/** Of `trials` independent tries, each with this `chance`, `count` succeeded. */
export interface Tally {
  count: number;
  trials: number;
  chance: number;
}

/** The logarithm of how much better the count's own share explains it than `chance` does. */
export function surprise({ count, trials }: Tally, chance: number): number {
  const term = (seen: number, share: number): number => (seen === 0 ? 0 : seen * Math.log(seen / (trials * share)));
  return term(count, chance) + term(trials - count, Math.max(0, 1 - chance));
}

/** Right code makes any of a sample's `tallies` counts wrong, at any time, with probability at most RISK. */
export function isWrong(tally: Tally, tallies: number): boolean {
  return surprise(tally, tally.chance) > Math.log(((tally.trials + 1) * tallies) / RISK);
}

/** Whether the count rules out the chances that are `bias` away. A bias of 1 rules out only "never" and "always". */
export function rulesOut(tally: Tally, bias: number): boolean {
  const { chance } = tally;
  const rivals = [Math.max(0, chance - bias), Math.min(1, chance + bias)];
  const own = surprise(tally, chance);
  return rivals.every(
    (rival) => Math.abs(rival - chance) < Math.min(bias / 2, RAREST) || surprise(tally, rival) - own > CONFIDENCE,
  );
}
