// For `independence`. A die is compared with its twin, not with its weights, so wrong chances cost nothing there.
import type { AnySidedDie } from "../../student-template/src/AnySidedDie";
import { expectChances, fail, sample } from "../../student-template/tests/helpers";
import { newDie, type Source, sidesOf, tossing, weightsOf } from "./any-sided-die.tossing";
import { orElse, passes } from "./attempts";

const TOSSES = 400;
/** By Hoeffding's bound, a side's two shares differ by this much with chance below 2 exp(-400 × 0.28²), or 1e-13. */
const WIDEST_GAP = 0.28;

/** The weights that the constructor takes, for a check about something else. It must take at least one. */
export function legalAmong(...candidates: number[][]): number[][] {
  const taken = candidates.filter((weights) => passes(() => newDie(weights)));
  return taken.length > 0 ? taken : candidates;
}

/** `die` must be like a new one made from `source`. A die that follows those weights needs no twin. */
export function expectLikeNew(die: AnySidedDie, source: Source, after: string): void {
  const sides = orElse(() => die.numSides(), undefined);
  if (sides === weightsOf(source).length && passes(() => expectChances(tossing(die), sidesOf(source), 0.25))) return;
  const faces = sample(tossing(die), TOSSES);
  const twin = newDie(source);
  const call = `new AnySidedDie(${JSON.stringify(source).replaceAll(",", ", ")}), ${after}`;
  const usualSides = orElse(() => twin.numSides(), undefined);
  if (!Object.is(sides, usualSides))
    fail({ call: `${call}: numSides()`, expected: `${usualSides}`, received: `${sides}` });
  const usual = sample(tossing(twin), TOSSES);
  const shareIn = (seen: unknown[], face: unknown): number => seen.filter((other) => other === face).length / TOSSES;
  const bars = [...new Set([...usual, ...faces])]
    .slice(0, 20)
    .sort()
    .map((face) => ({ label: String(face), share: shareIn(faces, face), expected: shareIn(usual, face) }));
  if (bars.some(({ share, expected }) => Math.abs(share - expected) > WIDEST_GAP)) {
    fail({ call: `${call}: ${TOSSES} tosses`, bars });
  }
}
