// Finds which part of [0, 1) gives each side, by feeding a die chosen draws.
import {
  chancesOf,
  dieText,
  expectDistribution,
  newDie,
  sharesHint,
  tossing,
  tossWith,
} from "../../student-template/tests/any-sided-die.helpers";
import { expectShares, expectValue, fail } from "../../student-template/tests/support";

/** Draws from `start` up to the next interval's start give `face`. */
interface Interval {
  start: number;
  face: unknown;
}

/** More intervals than this are not "a few". The alias method on one draw makes at most two for each side. */
const FEW = 32;
const PRECISION = 1e-8;
/** Wide enough for 32-bit arithmetic, and far too narrow for a table of slots. */
const TOLERANCE = 1e-6;
const PROBES = 200;
const PROBES_TO_CONFIRM = 20_000;

/** The share of [0, 1) that gives each side must be its chance. A die with no fixed intervals is judged by tossing. */
export function expectLengths(dice: number[][]): void {
  for (const weights of dice) {
    const chances = chancesOf(weights);
    const firstOff = (lengths: number[]): number =>
      chances.findIndex((chance, index) => Math.abs(lengths[index] - chance) > TOLERANCE);
    let lengths = measureLengths(weights, PROBES);
    // The first probes can step over a narrow interval, so look far more closely before failing.
    if (lengths && firstOff(lengths) >= 0) lengths = measureLengths(weights, PROBES_TO_CONFIRM);
    if (!lengths) expectDistribution(weights, weights === dice[0]);
    else if (firstOff(lengths) >= 0) failOnLength(weights, lengths, firstOff(lengths));
  }
}

function failOnLength(weights: number[], lengths: number[], off: number): never {
  const chances = chancesOf(weights);
  expectShares(tossing(weights), 2000); // If plain tosses show the fault, they explain it better.
  fail({
    call: `${dieText(weights)}, the share of [0, 1) that gives each side`,
    expected: `${chances[off].toFixed(6)} for side ${off + 1}`,
    received: `${lengths[off].toFixed(6)} for side ${off + 1}`,
    hint:
      sharesHint(lengths, chances) ??
      "The intervals are a little off. Rounding, or a table of slots, cannot give every side its exact chance.",
  });
}

/** A die that lays out (4, 1, 3) as the handout does must give each cut to the interval on its right. */
export function expectHalfOpen(): void {
  const weights = [4, 1, 3];
  const starts = [0, 1 / 2, 5 / 8];
  const intervals = findIntervals(weights, PROBES);
  const isHandoutLayout =
    intervals?.length === starts.length &&
    intervals.every(({ start, face }, index) => face === index + 1 && Math.abs(start - starts[index]) <= TOLERANCE);
  const cuts = starts.slice(1);
  const { faces, used } = tossWith(weights, newDie(weights), cuts);
  if (!isHandoutLayout || used.some((count) => count !== 1)) {
    expectDistribution(weights, true);
    return;
  }
  cuts.forEach((cut, index) => {
    const call = `${dieText(weights)}, then toss() and faceUp() when Math.random() returns ${cut}`;
    expectValue(call, () => faces[index], index + 2, {
      hint: "An interval holds its left end but not its right end. Is your comparison < or <=?",
    });
  });
}

function measureLengths(weights: number[], probes: number): number[] | undefined {
  const intervals = findIntervals(weights, probes);
  if (!intervals) return undefined;
  return weights.map((_, side) =>
    intervals.reduce(
      (sum, { start, face }, index) => (face === side + 1 ? sum + (intervals[index + 1]?.start ?? 1) - start : sum),
      0,
    ),
  );
}

/** The die's intervals, or nothing unless every toss takes one draw and the draws map to a few fixed intervals. */
function findIntervals(weights: number[], probes: number): Interval[] | undefined {
  const die = newDie(weights);
  const probe = (draws: number[]): Interval[] | undefined => {
    const { faces, used } = tossWith(weights, die, draws);
    return used.every((count) => count === 1)
      ? draws.map((start, index) => ({ start, face: faces[index] }))
      : undefined;
  };
  // 0 and the largest draw have checks of their own.
  let draws = [...scatter(probes), PRECISION, 1 - PRECISION];
  let points: Interval[] = [];
  while (draws.length > 0) {
    const probed = probe(draws);
    if (!probed) return undefined;
    points = withoutInteriors([...points, ...probed].sort((a, b) => a.start - b.start));
    const changes = points.flatMap((point, index) => (isChange(points, index) ? [[points[index - 1], point]] : []));
    if (changes.length >= FEW) return undefined;
    draws = changes.filter(([a, b]) => b.start - a.start > PRECISION).map(([a, b]) => (a.start + b.start) / 2);
  }
  // A layout that moved while it was being measured answers differently the second time.
  const again = probe(points.map(({ start }) => start));
  if (!again?.every(({ face }, index) => Object.is(face, points[index].face))) return undefined;
  return points.filter((_, index) => index === 0 || isChange(points, index));
}

/**
 * One draw from each of `count` equal slices of [0, 1), with no pattern in their digits or their order. So a die that
 * hashes its draw, or whose answer depends on an earlier toss, shows up as many intervals.
 */
function scatter(count: number): number[] {
  let state = 20_240_601;
  const next = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return Array.from({ length: count }, (_, slice) => ({ draw: (slice + next()) / count, turn: next() }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ draw }) => draw);
}

function isChange(points: Interval[], index: number): boolean {
  return index > 0 && index < points.length && !Object.is(points[index].face, points[index - 1].face);
}

/** Only the first and last point of each run matter. */
function withoutInteriors(points: Interval[]): Interval[] {
  return points.filter(
    (_, index) => index === 0 || index === points.length - 1 || isChange(points, index) || isChange(points, index + 1),
  );
}
