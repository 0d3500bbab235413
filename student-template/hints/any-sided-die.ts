// Works out which mistake lies behind a failed check. You need not read this file.
import { AnySidedDie } from "../src/AnySidedDie";
import { calling, type Mistake, recognise, sample } from "../tests/helpers";
import { MEMORY } from "../tests/helpers/memory";

const TOSSES = 3000;
/** Over five standard errors of a share. */
const NEAR = 0.05;
const NOT_A_SIDE =
  "A toss gave something that is not a side. Check both ends of the range, and that a side is always chosen.";
const REFUSED = [0, [], [0, 0], [4, -1, 3]];
const NO_REFUSAL =
  "No die is ever refused. A bad argument must lead to throw new RangeError(...): printing is not enough.";
const FROM_ZERO = "Sides are numbered from 1, not 0.";

recognise((mistake) => {
  const { test, method, thrown } = mistake;
  if (thrown) return thrownHint(mistake);
  if (test.startsWith("validation")) return REFUSED.every(isAccepted) ? NO_REFUSAL : undefined;
  if (method !== "faceUp" || test.startsWith("independence")) return undefined;
  // A fault in the plainest dice is the root of whatever fails on the others.
  const { made, bars } = mistake;
  const isFair = typeof made[0] === "number";
  const root = plainFault(isFair);
  if (root && showsWeights()) return "faceUp() gives a side's weight. It must give the side's number, counted from 1.";
  if (root !== undefined) return test.startsWith("sides") && !root.strays ? undefined : root.hint;
  if (Array.isArray(made[0]) && made[0].includes(0) && dropsZeros())
    return "A side of weight 0 is left out, which moves the numbers of those after it. It must keep its place.";
  if ("received" in mistake && /^(fair|weighted)-die/.test(test)) return NOT_A_SIDE;
  return bars && !isFair && bars.some(({ share, expected }) => share > 0 && expected === 0)
    ? "A side of weight 0 came up."
    : undefined;
});

function isAccepted(argument: number | number[]): boolean {
  try {
    return Boolean(new AnySidedDie(argument as number));
  } catch {
    return false;
  }
}

function thrownHint({ method, expected, thrown }: Mistake): string | undefined {
  const text = String(thrown);
  if (method === "constructor" && !expected && thrown instanceof RangeError && !/array length/i.test(text)) {
    return "A legal die was refused. Compare your checks with the handout's list.";
  }
  if (!text.includes("not a function")) return undefined;
  const die = new AnySidedDie(6);
  if (typeof die.toss === "function") die.toss();
  const hidden = (["faceUp", "numSides", "toss"] as const).find(
    (name) => Object.hasOwn(die, name) && typeof die[name] !== "function",
  );
  return hidden && `A field is named ${hidden}, and so there is no method ${hidden}(). Give the field another name.`;
}

interface Fault {
  /** "" if the mistake is not a known one. */
  hint: string;
  /** Whether it shows something that is not a side. */
  strays: boolean;
}

const faults = new Map<boolean, Fault | undefined>();

/** What is wrong with the shares of a six-sided die, or of (4, 1, 3), if anything. */
function plainFault(isFair: boolean): Fault | undefined {
  if (!faults.has(isFair)) {
    const chances = isFair ? Array(6).fill(1 / 6) : [4 / 8, 1 / 8, 3 / 8];
    const die = isFair ? new AnySidedDie(6) : new AnySidedDie([4, 1, 3]);
    const faces = sample(calling(die, "toss", "faceUp"), TOSSES);
    const shares = chances.map((_, index) => faces.filter((face) => face === index + 1).length / TOSSES);
    const strays = faces.filter((face) => !Number.isInteger(face) || chances[Number(face) - 1] === undefined);
    if (strays.length > 0) faults.set(isFair, { hint: strayHint(strays, shares), strays: true });
    else if (near(shares, chances))
      faults.set(isFair, hasMemory(faces, chances) ? { hint: MEMORY, strays: false } : undefined);
    else faults.set(isFair, { hint: isFair ? fairHint(shares) : weightedHint(shares), strays: false });
  }
  return faults.get(isFair);
}

function showsWeights(): boolean {
  try {
    return sample(calling(new AnySidedDie([40, 30]), "toss", "faceUp"), 20).every((face) => face === 40 || face === 30);
  } catch {
    return false;
  }
}

function dropsZeros(): boolean {
  const die = new AnySidedDie([0, 1, 0, 0, 1]);
  return die.numSides() === 2 && sample(calling(die, "toss", "faceUp"), 20).every((face) => face === 1 || face === 2);
}

function hasMemory(faces: unknown[], chances: number[]): boolean {
  const repeats = faces.filter((face, at) => face === faces[at - 1]).length / TOSSES;
  return !near([repeats], [chances.reduce((sum, chance) => sum + chance ** 2, 0)]);
}

function near(shares: number[], targets: number[]): boolean {
  return shares.every((share, index) => Math.abs(share - targets[index]) < NEAR);
}

function strayHint(strays: unknown[], shares: number[]): string {
  const all = (holds: (face: unknown) => boolean): boolean => strays.every(holds);
  if (strays.length === TOSSES && all((face) => Object.is(face, strays[0]))) {
    return "No toss leaves a side face up. toss() must store the side in a field, and faceUp() must return that field.";
  }
  if (all((face) => face === 0) && shares.at(-1) === 0) return FROM_ZERO;
  if (all((face) => typeof face === "string")) return "faceUp() must return a number, not text.";
  if (all((face) => Number.isFinite(face) && !Number.isInteger(face))) {
    return "A side is a whole number. Math.floor drops a fraction.";
  }
  return NOT_A_SIDE;
}

function stuckHint(shares: number[]): string | undefined {
  if (shares.at(-1) === 1) {
    return "The last side comes up every time. Does toss() store its choice, and does its loop stop at the first interval that holds the draw?";
  }
  if (shares.includes(1)) {
    return "The same side comes up every time. Does toss() store its choice, and are the draw and the intervals on the same scale?";
  }
  if (shares.indexOf(0) === shares.length - 1)
    return "The last side never comes up. Does your loop or range stop one short?";
  return undefined;
}

const REDRAWN =
  "Early sides come up too often. Call Math.random() once for each toss, before the loop and not inside it.";

function fairHint(shares: number[]): string {
  if (near(shares, [0.1, 0.2, 0.2, 0.2, 0.2, 0.1])) {
    return "The first and last sides come up half as often as the rest. Math.round does that; Math.floor does not.";
  }
  if (near(shares, [0.167, 0.278, 0.278, 0.185, 0.077, 0.015]) && !shares.includes(0)) return REDRAWN;
  return stuckHint(shares) ?? "";
}

function weightedHint(shares: number[]): string {
  if (near(shares, [1 / 3, 1 / 3, 1 / 3])) return "Every side came up equally often. Are the weights used?";
  if (near(shares, [1 / 2, 5 / 16, 3 / 16])) return REDRAWN;
  if (
    near(
      shares.toSorted((a, b) => a - b),
      [1 / 8, 3 / 8, 1 / 2],
    )
  ) {
    return "The chances are right, but on the wrong sides. Are the weights sorted, reversed or shifted?";
  }
  return stuckHint(shares) ?? "";
}
