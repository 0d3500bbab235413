// A die of thousands of sides cannot be tossed often enough to count each, so its sides are counted in groups.

import { fail, sample, type Trial } from "../../student-template/tests/helpers";
import { type Question, settle } from "../../student-template/tests/helpers/chances";
import { CONFIDENCE, isWrong } from "../../student-template/tests/helpers/evidence";
import { nextDraws } from "../../student-template/tests/helpers/sample";
import { newDie, type Source, sidesOf, tossing, weightsOf } from "./any-sided-die.tossing";
import { orElse } from "./attempts";

const FINE = 0.03;
/** Enough tosses to show about half of the sides. */
const PILOT = 6000;
/** A toss that takes more than these looks at the sides one by one. */
const FEW_DRAWS = 20;
const FEW_STEPS = 1000;
const VERY_MANY_STEPS = 1_000_000;
/** For a die that is very slow. */
const FEWER_SIDES = 400;
/** Enough to tell the interval method from any other, when each toss goes through the sides. */
const FEW_TOSSES = 24;

/** Being slow costs nothing, and if large dice are refused, `sides` pays for it. Returns whether its toss is quick. */
export function expectEven(source: Source, within: number): boolean {
  const weights = weightsOf(source);
  const trial = orElse(() => tossing(newDie(source)), undefined);
  if (!trial || isVerySlow(trial)) {
    const fewer = weights.slice(0, FEWER_SIDES);
    expectSpread(tossing(newDie(typeof source === "number" ? FEWER_SIDES : fewer)), fewer, 0.2);
    return false;
  }
  // The pace is read from tosses that every die makes, so that plain Jest goes on with the same draws.
  const before = stepsUsed();
  const follows = followsIntervals(trial, weights, FEW_TOSSES);
  const isQuick = stepsUsed() - before <= FEW_TOSSES * FEW_STEPS;
  if (!follows || (isQuick && !followsIntervals(trial, weights, Math.ceil(CONFIDENCE / within))))
    expectSpread(trial, weights, within);
  return isQuick;
}

/** Whether each toss gives exactly the interval method's side for its draw, counted from either end. */
function followsIntervals(trial: Trial, weights: number[], tosses: number): boolean {
  const ends = [0];
  for (let side = 1; side <= weights.length; side++) ends.push(ends[side - 1] + weights[side - 1]);
  const total = ends[weights.length];
  const draws = nextDraws(tosses);
  const faces = sample(trial, tosses);
  const holds = (side: unknown, place: number): boolean =>
    typeof side === "number" && ends[side - 1] <= place * total && place * total < ends[side];
  return faces.every((face, at) => holds(face, draws[at])) || faces.every((face, at) => holds(face, 1 - draws[at]));
}

/**
 * The sides up to each fifth of the way, and the odd ones, must come up as often as their weights say. Taking a
 * remainder favours the low sides, and a table of slots leaves most sides out.
 */
function expectSpread(trial: Trial, weights: number[], within: number): unknown[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const group = (name: string, holds: (side: number) => boolean): Question => ({
    event: name,
    label: name,
    chance: weights.reduce((sum, weight, index) => (holds(index + 1) ? sum + weight : sum), 0) / total,
    within,
    ask: (seen, at) => holds(seen[at] as number),
  });
  const cuts = [1, 2, 3, 4].map((fifths) => Math.round((weights.length * fifths) / 5));
  const groups = cuts.map((cut) => group(`sides 1 to ${cut}`, (side) => side <= cut));
  const faces = settle(trial, sidesOf(weights), [...groups, group("odd sides", (side) => side % 2 === 1)]);
  expectFewRepeats(trial, faces.slice(0, CONFIDENCE / within), Math.max(...weights) / total);
  return faces;
}

/** A fair die that is quick to toss can be held to a finer bias, and to having no favourite sides. */
export function expectFinelySpread(sides: number): void {
  const [trial, weights] = [tossing(newDie(sides)), weightsOf(sides)];
  if (followsIntervals(trial, weights, Math.ceil(CONFIDENCE / FINE))) return;
  const faces = expectSpread(trial, weights, FINE);
  // A short sample has matched the interval method on every toss.
  if (faces.length < PILOT) return;
  const seen = new Set(faces.slice(0, PILOT));
  // Sides that repeat far too seldom show a memory, which is for another check to judge.
  if (seen.size > 1.1 * sides * (1 - Math.exp(-PILOT / sides))) return;
  const ask: Question["ask"] = (later, at) => seen.has(later[at]);
  const event = `a side that came up in its first ${PILOT} tosses`;
  settle(trial, sidesOf(sides), [{ event, chance: seen.size / sides, within: FINE, ask }]);
}

/** Whatever the t tosses before it, a toss repeats one with chance at most t × `likeliest`. */
function expectFewRepeats(trial: Trial, faces: unknown[], likeliest: number): void {
  const [trials, different] = [faces.length, new Set(faces).size];
  const repeats = { count: trials - different, trials, chance: (likeliest * (trials - 1)) / 2 };
  if (!isWrong(repeats, 1) || repeats.count <= trials * repeats.chance) return;
  const usual = Math.round(trials * (1 - repeats.chance));
  fail({
    call: trial.text,
    expected: `about ${usual} different sides in ${trials} tosses`,
    received: `only ${different}`,
  });
}

/** Plain Jest counts no steps. */
const stepsUsed = (): number => Reflect.get(globalThis, "rollcallGrader")?.stepsUsed() ?? 0;

/** Whether a toss draws for each side, or adds up the earlier weights for each. */
function isVerySlow(trial: Trial): boolean {
  // A first toss may lay in a store of draws.
  sample(trial, 1);
  const before = stepsUsed();
  const draws = Array.from(nextDraws(FEW_DRAWS));
  for (let tosses = 0; tosses < 4; tosses++) {
    sample(trial, 1);
    if (stepsUsed() - before > VERY_MANY_STEPS || (tosses === 0 && !draws.includes(nextDraws(1)[0]))) return true;
  }
  return false;
}
