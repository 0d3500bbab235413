import { AnySidedDie } from "../src/AnySidedDie";
import {
  attempt,
  type Experiment,
  expectNoMemory,
  expectRangeError,
  expectShares,
  expectValue,
  fail,
  passes,
  repeat,
  sample,
  show,
} from "./support";

/** A number of sides, or weights. */
export type Source = number | number[];

export const LARGEST_DRAW = 1 - 2 ** -53;

export function dieText(source: Source): string {
  return `new AnySidedDie(${show(source)})`;
}

/** Hands over the array itself. Only `independence` does that: other checks use newDie, which hands over a copy. */
export function construct(source: Source): AnySidedDie {
  return typeof source === "number" ? new AnySidedDie(source) : new AnySidedDie(source);
}

export function newDie(source: Source): AnySidedDie {
  return attempt(
    dieText(source),
    () => construct(typeof source === "number" ? source : [...source]),
    (thrown) =>
      thrown instanceof RangeError
        ? "A legal die was refused. Compare your checks with the handout's list."
        : undefined,
  );
}

export function chancesOf(source: Source): number[] {
  const weights = typeof source === "number" ? new Array<number>(source).fill(1) : source;
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Tossing the die made from `source`. */
export function tossing(source: Source, die = newDie(source)): Experiment {
  const chances = chancesOf(source);
  return {
    call: dieText(source),
    on: die,
    act: "toss",
    read: "faceUp",
    unit: "tosses",
    outcomes: chances.map((chance, index) => ({ value: index + 1, label: `side ${index + 1}`, chance })),
    sharesHint: (shares) => fractionsHint(source) ?? sharesHint(shares, chances),
    strayHint,
  };
}

function strayHint(face: unknown): string {
  return face === 0
    ? "Sides are numbered from 1, not 0, and every toss must choose one."
    : "A toss gave something that is not a side. Check both ends of the range, and that a side is always chosen.";
}

function fractionsHint(source: Source): string | undefined {
  if (typeof source === "number" || source.every(Number.isInteger)) return undefined;
  if (!passes(() => expectShares(tossing([4, 1, 3]), 1000))) return undefined;
  return "Whole weights work, but fractions do not. Is a weight or the draw rounded, or a tiny weight taken for 0?";
}

/** The shares of a die that draws anew for each interval that it tries. */
function sharesIfRedrawn(chances: number[]): number[] {
  let [end, notYet] = [0, 1];
  return chances.map((chance) => {
    end += chance;
    const share = notYet * end;
    notYet -= share;
    return share;
  });
}

export function sharesHint(shares: number[], chances: number[]): string | undefined {
  const near = (targets: number[], seen = shares): boolean =>
    seen.every((share, index) => Math.abs(share - targets[index]) < 0.03);
  const sides = shares.length;
  const isFair = chances.every((chance) => chance === chances[0]);
  const isMissing = (index: number): boolean => shares[index] === 0 && chances[index] > 0;
  const rounded = shares.map((_, index) => (index === 0 || index === sides - 1 ? 0.5 : 1) / (sides - 1));
  if (!isFair && near(shares.map(() => 1 / sides)) && !near(chances)) {
    return "Every side came up equally often. Are the weights used?";
  }
  if (chances[0] === 0 && near([...chances.slice(1), 0])) return strayHint(0);
  if (shares[sides - 1] === 1) {
    return "The last side comes up every time. Does your loop stop at the first interval that holds the draw?";
  }
  if (shares.includes(1) && chances.every((chance) => chance < 0.9)) {
    return "The same side comes up every time. Does toss() store its result, and are the weights divided by their total?";
  }
  if (!near(chances) && near(sharesIfRedrawn(chances))) {
    return "Early sides come up too often. Call Math.random() once for each toss, before the loop and not inside it.";
  }
  if (
    !near(chances) &&
    near(
      chances.toSorted((a, b) => a - b),
      shares.toSorted((a, b) => a - b),
    )
  ) {
    return "The chances are right, but on the wrong sides. Are the weights sorted, shifted or some of them dropped?";
  }
  if (shares.findIndex((_, index) => isMissing(index)) === sides - 1) {
    return "The last side never comes up. Does your loop or range stop one short?";
  }
  if (isFair && sides > 2 && near(rounded) && !near(chances)) {
    return "The first and last sides come up half as often as the rest. Math.round does that; Math.floor does not.";
  }
  if (shares.some((share, index) => share > 0 && chances[index] === 0)) return "A side of weight 0 came up.";
  if (chances.some((chance, index) => chance < 0.01 && isMissing(index))) {
    return "A side with a small chance never comes up. Rounding, or a table of slots, loses small weights.";
  }
  return undefined;
}

export function expectNumSides(source: Source, die = newDie(source)): void {
  const sides = typeof source === "number" ? source : source.length;
  expectValue(`${dieText(source)}.numSides()`, () => die.numSides(), sides, {
    hint:
      typeof source === "number"
        ? "numSides() must return the number that the constructor was given."
        : "There is one side for each weight in the array, whatever its size, and even if it is 0.",
  });
}

/** Each of `times` tosses must leave a side face up. Returns the sides that came up. */
export function expectSidesInRange(source: Source, times: number, die = newDie(source)): Set<unknown> {
  const sides = typeof source === "number" ? source : source.length;
  const faces = new Set(sample(tossing(source, die), times));
  for (const face of faces) {
    if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) continue;
    fail({
      call: `${dieText(source)}, then toss() and faceUp()`,
      expected: sides === 1 ? "1" : `an integer from 1 to ${sides}`,
      received: show(face),
      hint: strayHint(face),
    });
  }
  return faces;
}

/** Each must be refused. Refusing everything of its kind does not pass. */
export function expectRefused(sources: Source[], hint: string): void {
  for (const source of sources) {
    const copy = typeof source === "number" ? source : [...source];
    expectRangeError(dieText(source), () => construct(copy), hint);
  }
  newDie(typeof sources[0] === "number" ? 6 : [4, 1, 3]);
}

/** One toss for each of `draws`, which its first Math.random() returns. */
export function tossWith(weights: number[], die: AnySidedDie, draws: number[]): { faces: unknown[]; used: number[] } {
  const calls = [
    { on: die, method: "toss" },
    { on: die, method: "faceUp", keep: true },
  ];
  const { results, draws: used } = attempt(`${dieText(weights)}, then toss() and faceUp() with chosen draws`, () =>
    repeat({ times: draws.length, calls, firstDraws: draws }),
  );
  return { faces: results[0], used };
}

/** The verdict for a die that chosen draws say nothing about. Only a check's `main` die is worth the finest test. */
export function expectDistribution(weights: number[], main: boolean): void {
  if (main) expectShares(tossing(weights));
  expectNoMemory(tossing(weights), 4000);
}

/** A toss whose first draw is `draw` must give a side that has some weight. */
export function expectEndGivesASide(draw: number, dice: number[][]): void {
  for (const weights of dice) {
    // A new die, so that a toss which chooses nothing cannot hide behind the toss before it.
    const { faces, used } = tossWith(weights, newDie(weights), new Array<number>(20).fill(draw));
    const possible = weights.flatMap((weight, index) => (weight > 0 ? [index + 1] : []));
    for (const face of faces) {
      if (possible.includes(face as number)) continue;
      expectShares(tossing(weights), 1000); // If ordinary tosses are wrong too, that is the better thing to report.
      fail({
        call: `${dieText(weights)}, then toss() and faceUp() when Math.random() returns ${draw}`,
        expected: `one of ${show(possible)}`,
        received: show(face),
        hint: draw === 0 ? ZERO_HINT : HIGH_END_HINT,
      });
    }
    if (used.includes(0)) expectDistribution(weights, weights === dice[0]);
  }
}

const ZERO_HINT =
  "Math.random() can return exactly 0, and that must give a side with weight. Is your comparison < or <=?";
const HIGH_END_HINT = "Rounding can leave a gap just below 1. A draw there must still give a side that has weight.";

/** The weights that the constructor takes, for a check about something else. It must take at least one. */
export function legalAmong(...candidates: number[][]): number[][] {
  const taken = candidates.filter((weights) => passes(() => newDie(weights)));
  return taken.length > 0 ? taken : candidates;
}
