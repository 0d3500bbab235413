// A die of thousands of sides cannot be tossed often enough to count each, so its sides are counted in groups.

import { fail, sample, type Trial } from "../../student-template/tests/helpers";
import { type Question, settle } from "../../student-template/tests/helpers/chances";
import { CONFIDENCE, isWrong } from "../../student-template/tests/helpers/evidence";
import { nextDraws } from "../../student-template/tests/helpers/sample";
import { newDie, sidesOf, tossing, weightsOf } from "./any-sided-die.tossing";

const FINE = 0.03;
/** Enough tosses to show about half of the sides. */
const PILOT = 6000;
/** A toss that takes more than these looks at the sides one by one. */
const FEW_DRAWS = 20;
const FEW_STEPS = 500;
const VERY_MANY_STEPS = 1_000_000;

/**
 * The sides up to each fifth of the way, and the odd ones, must come up as often as their weights say. Taking a
 * remainder favours the low sides, and a table of slots leaves most sides out.
 */
export function expectSpread(trial: Trial, weights: number[], within: number): unknown[] {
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
  const faces = expectSpread(tossing(newDie(sides)), weightsOf(sides), FINE);
  // A short sample has matched the interval method on every toss.
  if (faces.length < PILOT) return;
  const seen = new Set(faces.slice(0, PILOT));
  const ask: Question["ask"] = (later, at) => seen.has(later[at]);
  const event = `a side that came up in its first ${PILOT} tosses`;
  settle(tossing(newDie(sides)), sidesOf(sides), [{ event, chance: seen.size / sides, within: FINE, ask }]);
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

/** Whether a toss goes through the sides once for each side, as adding up the earlier weights each time does. */
export function isVerySlow(trial: Trial): boolean {
  const before = stepsUsed();
  for (let tosses = 0; tosses < 4; tosses++) {
    sample(trial, 1);
    if (stepsUsed() - before > VERY_MANY_STEPS) return true;
  }
  return false;
}

/** Whether thousands of tosses cost little. */
export function isQuick(trial: Trial): boolean {
  const draws = Array.from(nextDraws(FEW_DRAWS));
  sample(trial, 1);
  if (!draws.includes(nextDraws(1)[0])) return false;
  const before = stepsUsed();
  for (let tosses = 0; tosses < 50; tosses += 10) {
    sample(trial, 10);
    if (stepsUsed() - before > 50 * FEW_STEPS) return false;
  }
  return true;
}
