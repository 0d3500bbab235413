import fc from "fast-check";
import {
  chanceBetween,
  RISK,
  rulesOutBias,
  STOPS,
  surprise,
  surpriseLimit,
} from "../../../student-template/tests/support/chance";
import { randomnessPage } from "./run-suites";

// A global is slow to look up under Jest, and these loops are long.
const { exp, log, log1p } = Math;

/** The exact binomial distribution, as [count, probability], leaving out what is below 1e-30. */
function binomial(trials, chance) {
  const entries = [];
  let logMass = trials * log1p(-chance);
  for (let count = 0; count <= trials; count++) {
    if (logMass > -69) entries.push([count, exp(logMass)]);
    logMass += log(((trials - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return entries;
}

const massOf = (entries) => entries.reduce((sum, [, mass]) => sum + mass, 0);

/** The exact chance that one side's count ends sampling with a pass. The other sides can only lower it. */
function chanceOfMissing(chance, sides, bias) {
  const limit = surpriseLimit(sides * STOPS.length);
  let undecided = [[0, 1]];
  let missed = 0;
  STOPS.forEach((trials, stop) => {
    const added = binomial(trials - (STOPS[stop - 1] ?? 0), chance + bias);
    const lowest = (undecided[0]?.[0] ?? 0) + added[0][0];
    const masses = new Float64Array((undecided.at(-1)?.[0] ?? 0) + added.at(-1)[0] - lowest + 1);
    for (const [count, mass] of undecided)
      for (const entry of added) masses[count + entry[0] - lowest] += mass * entry[1];
    const notFailed = Array.from(masses, (mass, index) => [lowest + index, mass]).filter(
      ([count, mass]) => mass > 0 && surprise({ count, trials, chance }) <= limit,
    );
    missed += massOf(notFailed.filter(([count]) => rulesOutBias({ count, trials, chance })));
    undecided = notFailed.filter(([count]) => !rulesOutBias({ count, trials, chance }));
  });
  return missed + massOf(undecided);
}

test("the exact chance of passing the limit is within the risk, for any sample", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 5000 }),
    fc.integer({ min: 1, max: 999 }),
    (trials, permille) => {
      const chance = permille / 1000;
      const failing = binomial(trials, chance).filter(
        ([count]) => surprise({ count, trials, chance }) > surpriseLimit(1),
      );
      expect(massOf(failing)).toBeLessThanOrEqual(RISK);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("an impossible result is infinitely surprising, and a certain one not at all", () => {
  expect(surprise({ count: 1, trials: 1000, chance: 0 })).toBe(Number.POSITIVE_INFINITY);
  expect(surprise({ count: 999, trials: 1000, chance: 1 })).toBe(Number.POSITIVE_INFINITY);
  expect(surprise({ count: 0, trials: 1000, chance: 0 })).toBe(0);
  expect(surprise({ count: 1000, trials: 1000, chance: 1 })).toBe(0);
});

test("chanceBetween is the binomial sum", () => {
  const inRange = binomial(120, 1 / 6).filter(([count]) => count >= 18 && count <= 22);
  expect(chanceBetween(18, 22, 120, 1 / 6)).toBeCloseTo(massOf(inRange), 12);
  expect(chanceBetween(118, 122, 120, 1)).toBeCloseTo(1, 12);
});

test("by the last stop, every count either fails or rules out the bias", () => {
  const trials = STOPS.at(-1);
  const limit = surpriseLimit(100 * STOPS.length);
  for (const chance of [0.001, 0.02, 1 / 6, 0.5, 0.9]) {
    const counts = Array.from({ length: 6001 }, (_, index) => Math.round(trials * chance) - 3000 + index);
    const tallies = counts.filter((count) => count >= 0).map((count) => ({ count, trials, chance }));
    expect(tallies.filter((tally) => surprise(tally) <= limit && !rulesOutBias(tally))).toEqual([]);
  }
});

test.each([2, 1.75, 1.5, 1.25, 1])("the docs give the chance of missing a bias of %d points", (points) => {
  const worse = (chance, sides) =>
    Math.max(...[1, -1].map((sign) => chanceOfMissing(chance, sides, (sign * points) / 100)));
  const misses = [worse(1 / 6, 6), worse(1 / 2, 3)];
  if (points === 2) expect(Math.max(...misses)).toBeLessThan(1e-6);
  const cells = misses.map((miss) => (miss < 0.001 ? miss.toExponential(0) : miss.toPrecision(1)));
  expect(randomnessPage()).toContain(`| ${points} | ${cells.join(" | ")} |`);
});
