/** The most often that one statistical assertion fails right code. An assignment may make 99 and stay below 1e-9. */
export const RISK = 1e-11;

/** The bias that sampling rules out, and how often it may wrongly do so at one stop. */
const BIAS = 0.02;
const MISS = 1e-7;

/** Where sampling may stop. By the last, every count either fails or rules out BIAS. */
export const STOPS = [12_000, 16_000, 20_000, 25_000, 32_000, 40_000, 50_000, 64_000, 90_000, 128_000];

/** Of `trials` independent tries, each with this `chance`, `count` succeeded. */
export interface Tally {
  count: number;
  trials: number;
  chance: number;
}

/**
 * The Chernoff exponent: a count at least this far out, on this side, has probability at most exp(-surprise).
 * It holds for any number of trials and any chance, unlike the normal approximation.
 */
export function surprise({ count, trials, chance }: Tally): number {
  const term = (seen: number, share: number): number => (seen === 0 ? 0 : seen * Math.log(seen / (trials * share)));
  return term(count, chance) + term(trials - count, Math.max(0, 1 - chance));
}

/** The surprise above which an assertion fails, with RISK divided among both tails of its comparisons. */
export function surpriseLimit(comparisons: number): number {
  return Math.log((2 * comparisons) / RISK);
}

/** Whether the count is too near what is expected to have come from a chance that is BIAS or more away. */
export function rulesOutBias(tally: Tally): boolean {
  if (Math.abs(tally.count / tally.trials - tally.chance) >= BIAS) return false;
  return [tally.chance - BIAS, tally.chance + BIAS]
    .filter((chance) => chance >= 0 && chance <= 1)
    .every((chance) => surprise({ ...tally, chance }) > -Math.log(MISS));
}

/** The chance of `low` to `high` successes, inclusive, in a few hundred trials at most. */
export function chanceBetween(low: number, high: number, trials: number, chance: number): number {
  let total = 0;
  let ways = 1;
  for (let count = 0; count <= Math.min(high, trials); count++) {
    if (count >= low) total += ways * chance ** count * (1 - chance) ** (trials - count);
    ways *= (trials - count) / (count + 1);
  }
  return Math.min(1, total);
}
