import { looks } from "../../../student-template/tests/helpers/chances";
import { CONFIDENCE, isWrong, RISK, rulesOut, surprise } from "../../../student-template/tests/helpers/evidence";
import { randomnessPage } from "./run-suites";

// A global is slow to look up under Jest, and these loops are long.
const { exp, log, log1p } = Math;

/** The exact binomial distribution, as [count, probability], leaving out what is below 1e-20. */
function binomial(trials, chance) {
  const entries = [];
  let logMass = trials * log1p(-chance);
  for (let count = 0; count <= trials; count++) {
    if (logMass > -46) entries.push([count, exp(logMass)]);
    logMass += log(((trials - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return entries;
}

const massOf = (entries) => entries.reduce((sum, [, mass]) => sum + mass, 0);

/** The exact chances that a count whose true chance is `truth` ends as wrong, and as passed, at these `sizes`. */
function endings(sizes, chance, truth, tallies, within) {
  let undecided = [[0, 1]];
  const ends = { wrong: 0, passed: 0 };
  for (const [look, trials] of sizes.entries()) {
    if (undecided.length === 0) break;
    const added = binomial(trials - (sizes[look - 1] ?? 0), truth);
    const lowest = undecided[0][0] + added[0][0];
    const masses = new Float64Array(undecided.at(-1)[0] + added.at(-1)[0] - lowest + 1);
    for (const [count, mass] of undecided)
      for (const entry of added) masses[count + entry[0] - lowest] += mass * entry[1];
    undecided = [];
    masses.forEach((mass, index) => {
      const tally = { count: lowest + index, trials, chance };
      if (mass < 1e-30) return;
      if (isWrong(tally, tallies)) ends.wrong += mass;
      else if (within && rulesOut(tally, within)) ends.passed += mass;
      else undecided.push([tally.count, mass]);
    });
  }
  return { ...ends, undecided: massOf(undecided) };
}

test.each([0.004, 1 / 6, 0.5])(
  "a right count of chance %d, looked at after every trial, keeps within the risk",
  (chance) => {
    const { wrong } = endings(
      Array.from({ length: 800 }, (_, index) => index + 1),
      chance,
      chance,
      1,
    );
    expect(wrong).toBeGreaterThan(0);
    expect(wrong).toBeLessThanOrEqual(RISK);
  },
);

test("an impossible result is infinitely surprising, and a certain one not at all", () => {
  expect(surprise({ count: 1, trials: 1000 }, 0)).toBe(Number.POSITIVE_INFINITY);
  expect(surprise({ count: 999, trials: 1000 }, 1)).toBe(Number.POSITIVE_INFINITY);
  expect(surprise({ count: 0, trials: 1000 }, 0)).toBe(0);
  expect(surprise({ count: 1000, trials: 1000 }, 1)).toBe(0);
});

test("by 300,000 trials, every count either is wrong or rules out two points", () => {
  const trials = 300_000;
  for (const chance of [0.001, 0.02, 1 / 6, 0.5, 0.9]) {
    const counts = Array.from({ length: 8001 }, (_, index) => Math.round(trials * chance) - 4000 + index);
    const tallies = counts.filter((count) => count >= 0).map((count) => ({ count, trials, chance }));
    expect(tallies.filter((tally) => !isWrong(tally, 100) && !rulesOut(tally, 0.02))).toEqual([]);
  }
});

test.each([2, 1.75, 1.5, 1.25, 1])("the docs give the chance of missing a bias of %d points", (points) => {
  const sizes = [...looks(0.02)];
  // The other sides can only lower the first term. The second is for matching the interval method, in either of two orders.
  const worse = (chance, sides) =>
    Math.max(...[1, -1].map((sign) => endings(sizes, chance, chance + (sign * points) / 100, sides, 0.02).passed)) +
    2 * (1 - points / 100) ** (CONFIDENCE / 0.02);
  const misses = [worse(1 / 6, 6), worse(1 / 2, 3)];
  if (points === 2) expect(Math.max(...misses)).toBeLessThan(1e-6);
  const cells = misses.map((miss) => (miss < 0.001 ? miss.toExponential(0) : miss.toPrecision(1)));
  expect(randomnessPage()).toContain(`| ${points} | ${cells.join(" | ")} |`);
});
