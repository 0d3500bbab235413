import { rulesOutBias, STOPS, surprise, surpriseLimit, type Tally } from "./chance";
import { type Experiment, outcomeIndexes, sample, sampleEach } from "./experiment";
import { fail } from "./failure";
import { show, showCount } from "./show";

const MOST_VALUES = 100;
const SAME_START_HINT = "Every new object gave the same first result. Is it chosen at random, with no fixed seed?";

/**
 * Each outcome must come up about as often as its chance says. Sampling goes on until a bias of two percentage points
 * is ruled out. With `times` it takes only that many trials, which is enough for a gross mistake.
 */
export function expectShares(experiment: Experiment, times?: number): void {
  const stops = times === undefined ? STOPS : [times];
  const limit = surpriseLimit(experiment.outcomes.length * stops.length);
  let indexes: number[] = [];
  for (const stop of stops) {
    indexes = indexes.concat(outcomeIndexes(experiment, sample(experiment, stop - indexes.length)));
    if (judgeShares(experiment, indexes, limit).every(rulesOutBias)) return;
  }
}

/** The very first trials of `count` new objects must follow the chances too. */
export function expectFirstShares(make: () => Experiment, count: number): void {
  const experiments = Array.from({ length: count }, make);
  const [first] = experiments;
  const indexes = outcomeIndexes(first, sampleEach(experiments, 1).flat());
  const unit = `first ${first.unit}, each on a new object`;
  const sharesHint = (shares: number[]): string | undefined => (shares.includes(1) ? SAME_START_HINT : undefined);
  judgeShares({ ...first, unit, sharesHint }, indexes, surpriseLimit(first.outcomes.length));
}

/** With thousands of outcomes, `times` trials must seldom repeat a result. They do if most outcomes are out of reach. */
export function expectFewRepeats(experiment: Experiment, times: number, hint?: string): void {
  const likeliest = experiment.outcomes.reduce((most, { chance }) => Math.max(most, chance), 0);
  // Whatever the t results before it, a trial repeats one with chance at most t × likeliest. This is the average.
  const chance = Math.min(1, (likeliest * (times - 1)) / 2);
  const different = new Set(sample(experiment, times)).size;
  const count = times - different;
  const limit = surpriseLimit(1);
  if (count <= times * chance || surprise({ count, trials: times, chance }) <= limit) return;
  fail({
    call: `${experiment.call}, ${showCount(times)} ${experiment.unit}`,
    expected: `about ${showCount(times * (1 - chance))} different results`,
    received: `only ${showCount(different)}`,
    hint,
  });
}

/** Two samples of one length, with up to 100 different values, must have about the same shares, right or wrong. */
export function expectSameShares(call: string, before: unknown[], after: unknown[], hint?: string): void {
  const limit = surpriseLimit(MOST_VALUES);
  const shareIn = (results: unknown[], value: unknown): number =>
    results.filter((result) => Object.is(result, value)).length / results.length;
  const bars = [...new Set([...before, ...after])]
    .slice(0, MOST_VALUES)
    .map((value) => ({ label: show(value), share: shareIn(after, value), expected: shareIn(before, value) }))
    .sort((a, b) => (a.label < b.label ? -1 : 1));
  // Hoeffding: two shares of n trials each differ by d, in one direction, with probability at most exp(-n d²).
  if (bars.some(({ share, expected }) => before.length * (share - expected) ** 2 > limit)) fail({ call, bars, hint });
}

/** Fails if an outcome's count is more surprising than `limit`. */
export function judgeShares(experiment: Experiment, indexes: number[], limit: number): Tally[] {
  const { call, unit, outcomes, sharesHint } = experiment;
  const trials = indexes.length;
  const tallies = outcomes.map(({ chance }) => ({ count: 0, trials, chance }));
  for (const index of indexes) tallies[index].count++;

  const surprises = tallies.map(surprise);
  const worst = surprises.indexOf(Math.max(...surprises));
  if (surprises[worst] <= limit) return tallies;
  const shares = tallies.map(({ count }) => count / trials);
  return fail({
    call: `${call}, ${showCount(trials)} ${unit}`,
    ...countTexts(outcomes[worst].label, tallies[worst]),
    bars: outcomes.map(({ label, chance }, index) => ({ label, share: shares[index], expected: chance })),
    hint: sharesHint?.(shares),
  });
}

export function countTexts(event: string, { count, trials, chance }: Tally): { expected: string; received: string } {
  const times = (amount: number): string => `${showCount(amount)} time${Math.round(amount) === 1 ? "" : "s"}`;
  return {
    expected: `${event}: ${chance === 0 ? "never" : `about ${times(trials * chance)}`}`,
    received: `${event}: ${times(count)}`,
  };
}
