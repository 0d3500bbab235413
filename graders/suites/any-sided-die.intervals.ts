// Finds which part of [0, 1) gives each side, by feeding a die chosen draws.
import { fail, hint, sampleWithDraws } from "../../student-template/tests/helpers";
import { sharesOf } from "../../student-template/tests/helpers/chances";
import { expectFollowed, newDie, sidesOf, tossing } from "./any-sided-die.tossing";
import { expectNoPattern } from "./dice.patterns";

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

const INEXACT =
  "The intervals are a little off. Rounding, or a table of slots, cannot give every side its exact chance.";

/** The share of [0, 1) that gives each side must be its chance. A die with no fixed intervals is judged by tossing. */
export function expectLengths(dice: number[][]): void {
  for (const weights of dice) {
    hint("Each side's share of the tosses must be its weight divided by the sum of the weights.");
    let lengths = measureLengths(weights, PROBES);
    if (lengths && firstOff(weights, lengths) >= 0) {
      // If plain tosses show the fault, they explain it better.
      expectFollowed(weights, 0.1);
      // The first probes can step over a narrow interval, so look far more closely before failing.
      lengths = measureLengths(weights, PROBES_TO_CONFIRM);
    }
    const off = lengths ? firstOff(weights, lengths) : -1;
    if (!lengths) expectDistribution(weights, weights === dice[0]);
    else if (off >= 0) {
      const chance = sharesOf(sidesOf(weights)).get(off + 1) ?? 0;
      fail({
        call: `new AnySidedDie([${weights.join(", ")}]), the share of [0, 1) that gives side ${off + 1}`,
        expected: chance.toFixed(6),
        received: lengths[off].toFixed(6),
        hint: Math.abs(lengths[off] - chance) < 0.01 ? INEXACT : undefined,
      });
    }
  }
}

/** A die that lays out (4, 1, 3) as the handout does must give each cut to the interval on its right. */
export function expectHalfOpen(): void {
  const starts = [0, 1 / 2, 5 / 8];
  const intervals = findIntervals([4, 1, 3], PROBES);
  const isHandoutLayout =
    intervals?.length === starts.length &&
    intervals.every(({ start, face }, index) => face === index + 1 && Math.abs(start - starts[index]) <= TOLERANCE);
  if (!isHandoutLayout) {
    // Lengths that are right say more about its distribution than any sample can.
    if (!intervals || firstOff([4, 1, 3], lengthsOf(intervals, 3)) >= 0) expectDistribution([4, 1, 3], true);
    return;
  }
  for (const side of [2, 3]) {
    const [{ outcome, draws }] = sampleWithDraws(tossing(newDie([4, 1, 3])), [starts[side - 1]]);
    if (draws !== 1) continue;
    hint("An interval holds its left end but not its right end. Is your comparison < or <=?");
    expect(outcome).toBe(side);
  }
}

/** The dice that have passed the finest sample, which two checks ask of (4, 1, 3). */
const judged = new Set<string>();

/** The verdict on a die that chosen draws say nothing about. Only a check's `main` die is worth the finest sample. */
function expectDistribution(weights: number[], main: boolean): void {
  if (judged.has(`${weights}`)) return;
  expectFollowed(weights, main ? 0.02 : 0.09);
  if (!main) return;
  expectNoPattern(tossing(newDie(weights)), sidesOf(weights));
  judged.add(`${weights}`);
}

function measureLengths(weights: number[], probes: number): number[] | undefined {
  const intervals = findIntervals(weights, probes);
  return intervals && lengthsOf(intervals, weights.length);
}

/** The index of the first side whose length is not its chance, or -1. */
function firstOff(weights: number[], lengths: number[]): number {
  const chances = [...sharesOf(sidesOf(weights)).values()];
  return chances.findIndex((chance, index) => Math.abs(lengths[index] - chance) > TOLERANCE);
}

function lengthsOf(intervals: Interval[], sides: number): number[] {
  return Array.from({ length: sides }, (_, side) =>
    intervals.reduce(
      (sum, { start, face }, index) => (face === side + 1 ? sum + (intervals[index + 1]?.start ?? 1) - start : sum),
      0,
    ),
  );
}

/** The die's intervals, or nothing unless every toss takes one draw and the draws map to a few fixed intervals. */
function findIntervals(weights: number[], probes: number): Interval[] | undefined {
  const trial = tossing(newDie(weights));
  const probe = (draws: number[]): Interval[] | undefined => {
    const tosses = sampleWithDraws(trial, draws);
    return tosses.every((toss) => toss.draws === 1)
      ? draws.map((start, index) => ({ start, face: tosses[index].outcome }))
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
