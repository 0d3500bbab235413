import fc from "fast-check";
import {
  chancesOf,
  construct,
  dieText,
  expectNumSides,
  expectRefused,
  expectSidesInRange,
  legalAmong,
  newDie,
  type Source,
  tossing,
} from "../../student-template/tests/any-sided-die.helpers";
import {
  allowSteps,
  attempt,
  type Experiment,
  expectFewRepeats,
  expectFirstShares,
  expectNoMemory,
  expectSameShares,
  expectShares,
  expectUnrelated,
  expectValue,
  fail,
  forAll,
  orElse,
  passes,
  repeat,
  sample,
  show,
} from "../../student-template/tests/support";
import { expectHalfOpen, expectLengths } from "./any-sided-die.intervals";

const INFINITY = Number.POSITIVE_INFINITY;
const SHARED_HINT = "Two dice share their state. Is a field static, or a variable outside the class?";
const COARSE_HINT =
  "A die with thousands of sides cannot reach them all. Rounding, a table of slots or a fixed range is too coarse.";

/**
 * A large die can afford few tosses, so its sides are counted in four groups. A die that cannot reach the upper
 * half leaves two groups empty, and so does a table of up to 1,000 slots.
 */
function tossingLarge(source: Source, die = newDie(source)): Experiment {
  const chances = chancesOf(source);
  const half = chances.length / 2;
  const group = (side: unknown): unknown => {
    if (typeof side !== "number" || chances[side - 1] === undefined) return side;
    const first = (side <= half ? 0 : half) + (side % 2 === 1 ? 1 : 2);
    return `sides ${first}, ${first + 2} ... ${first + half - 2}`;
  };
  const totals = new Map<unknown, number>();
  for (const [index, chance] of chances.entries()) {
    totals.set(group(index + 1), (totals.get(group(index + 1)) ?? 0) + chance);
  }
  const outcomes = [...totals].map(([value, chance]) => ({ value, label: String(value), chance }));
  const anyResult = `an integer from 1 to ${chances.length}`;
  return { ...tossing(source, die), outcomes, group, anyResult, sharesHint: () => COARSE_HINT };
}

/** What faceUp() returns 40 times over, with `between` called before each. */
function watch(die: object, call: string, between: { on: object; method: string }[] = []): unknown[] {
  const calls = [...between, { on: die, method: "faceUp", keep: true }];
  return attempt(call, () => repeat({ times: 40, calls })).results[0];
}

function expectAll(faces: unknown[], face: unknown, call: string, hint: string): void {
  for (const other of faces) expectValue(call, () => other, face, { hint });
}

describe("sides", () => {
  test("a die may have a single side, and sides of weight 0 are counted", () => {
    for (const source of [1, [6], 2, ...legalAmong([0, 3, 0, 1, 0], [3, 1, 1])]) {
      expectNumSides(source);
      expectSidesInRange(source, 100);
    }
  });

  test("a die may have 10,000 sides, made either way", () => {
    for (const source of [6, [4, 1, 3]]) expectSidesInRange(source, 3);
    allowSteps(100);
    for (const source of [10_000, new Array<number>(10_000).fill(1)]) {
      const die = newDie(source);
      expectNumSides(source, die);
      expectSidesInRange(source, 2, die);
    }
  });

  test("the face up is a side, and stays until the next toss", () => {
    for (const source of [20, [4, 1, 3]]) {
      const die = newDie(source);
      expectSidesInRange(source, 300, die);
      const call = `${dieText(source)}.faceUp(), asked again with no toss`;
      const [face, ...again] = watch(die, call);
      expectNumSides(source, die);
      expectAll([...again, ...watch(die, call)], face, call, "Choose the side in toss(). faceUp() only reports it.");
    }
  });
});

describe("fair-die", () => {
  test("dice of 2, 3, 7 and 20 sides are fair too", () => {
    for (const sides of [2, 3, 7]) expectShares(tossing(sides), 3000);
    expectShares(tossing(20));
  });

  test("a die of 2,000 sides reaches all of them", () => {
    expectShares(tossing(6), 300);
    allowSteps(10);
    const die = newDie(2000);
    expectShares(tossingLarge(2000, die), 120);
    expectFewRepeats(tossing(2000, die), 100, COARSE_HINT);
  });

  test("a fair toss does not depend on the tosses before it", () => {
    expectNoMemory(tossing(4), 20_000);
  });

  test("fair dice do not move together, even on their first toss", () => {
    expectUnrelated(tossing(6), tossing(6), 1000);
    expectFirstShares(() => tossing(6), 30);
  });
});

describe("weighted-die", () => {
  test("whole weights in any order are followed, with zeros anywhere", () => {
    for (const weights of [
      [0, 0, 5],
      [5, 0, 0],
      [0, 1, 0, 0, 2, 0],
      [2, 2, 9, 2],
      [1, 2, 10],
      [30, 200, 100],
    ]) {
      expectShares(tossing(weights), 1000);
    }
    const anyWeights = fc.array(fc.nat(12), { minLength: 1, maxLength: 10 }).filter((weights) => weights.some(Boolean));
    forAll(anyWeights, (weights) => expectShares(tossing(weights), 1000), 4);
  });

  test("only the ratios matter, for fractions and for weights from 1e-100 to 1e100", () => {
    const dice = [
      [0.7, 0.2, 0.1],
      [0.05, 0.2],
      [1.5, 0.5, 2.5],
      [1e-100, 3e-100],
      [1e-100, 1, 1e-100],
      [3e9, 1e9],
      [1e100, 2.5e99],
    ];
    for (const weights of dice) expectShares(tossing(weights), 1000);
  });

  test("small chances are kept, on a die of two sides and on one of 2,000", () => {
    expectShares(tossing([1, 249]), 8000);
    allowSteps(10);
    expectShares(tossingLarge(Array.from({ length: 2000 }, (_, index) => 2 + (index % 2))), 160);
  });

  test("a weighted toss does not depend on earlier tosses, of this die or another", () => {
    expectNoMemory(tossing([1, 4, 3, 2]), 20_000);
    expectUnrelated(tossing([2, 1, 2]), tossing([2, 1, 2]), 1000);
    expectFirstShares(() => tossing([1, 2, 2, 1]), 40);
  });
});

describe("frequency-intervals", () => {
  test("the share of [0, 1) that gives each side is that side's chance", () => {
    expectLengths([
      [4, 1, 3],
      [2, 4, 1],
      [1, 5, 2, 2, 7],
    ]);
  });

  test("the shares are right with weights of 0 and fractions among them", () => {
    expectLengths([
      [0, 2, 0, 1, 0],
      [0.5, 0.25, 1.5],
    ]);
  });

  test("in the handout's layout, a draw on a cut belongs to the interval that starts there", () => {
    expectHalfOpen();
  });
});

describe("validation", () => {
  test("a number of sides that is not whole is refused, and 1 is taken", () => {
    expectRefused(
      [2.5, 0.5, 6.000001, Number.NaN, INFINITY, -INFINITY],
      "Sides must be a whole number. See Number.isInteger.",
    );
    newDie(1);
  });

  test("no weights, or none above 0, are refused, and a single one of any size is enough", () => {
    expectRefused([[], [0], [0, 0, 0]], "At least one side must be able to come up.");
    for (const weights of [[5], [0, 1, 0], [0.25, 0.5], [1e-100], [1e100]]) newDie(weights);
  });

  test("a weight below 0 is refused at every position, however small", () => {
    expectRefused([[-1, 4, 3], [4, 3, -1], [1, -1e-100], [-2], [-1, -3]], "Check each weight, not only their total.");
  });

  test("a weight that is NaN or infinite is refused at every position", () => {
    expectRefused(
      [Number.NaN, INFINITY, -INFINITY].flatMap((bad) => [[bad], [bad, 1, 2], [1, bad, 2], [1, 2, bad]]),
      "Every comparison with NaN is false, and Infinity is above 0. See Number.isFinite.",
    );
  });
});

// Each die is compared with itself or its twin, never with its weights, so wrong chances cost nothing here.
describe("independence", () => {
  const LOPSIDED = [
    [14, 1, 1],
    [0.875, 0.0625, 0.0625],
  ];

  test("changing the array afterwards, before or after a toss, does not change the die", () => {
    const hint = "The die still uses its caller's array. Keep a copy of your own.";
    for (const weights of legalAmong(...LOPSIDED)) {
      const twin = newDie(weights);
      const sides = orElse(() => twin.numSides(), undefined);
      const usual = sample(tossing(weights, twin), 400);
      const freq = [...weights];
      const die = attempt(dieText(weights), () => construct(freq));
      for (const changed of [
        [weights[2], weights[1], weights[0] * 100],
        [weights[0] / 1000, 0, 0, 0],
      ]) {
        const call = `${dieText(weights)}, after its array became ${show(changed)}`;
        if (!passes(() => freq.splice(0, freq.length, ...changed))) {
          fail({
            call: dieText(weights),
            expected: "an array that its owner can still change",
            received: "a frozen array",
            hint,
          });
        }
        expectSameShares(`${call}, 400 tosses`, usual, sample({ ...tossing(weights, die), call }, 400), hint);
        if (sides !== undefined) expectValue(`${call}: numSides()`, () => die.numSides(), sides, { hint });
      }
    }
  });

  test("making other dice changes neither a die's size nor its chances", () => {
    const [weights] = legalAmong(...LOPSIDED);
    for (const source of [weights, 2]) {
      const die = newDie(source);
      const call = `${dieText(source)}, after making other dice`;
      const sides = orElse(() => die.numSides(), undefined);
      const usual = sample(tossing(source, die), 400);
      for (const other of [9, weights.toReversed(), [...weights, ...weights].reverse()]) {
        passes(() => sample(tossing(other), 1));
        expectSameShares(`${call}, 400 tosses`, usual, sample({ ...tossing(source, die), call }, 400), SHARED_HINT);
        if (sides !== undefined) expectValue(`${call}: numSides()`, () => die.numSides(), sides, { hint: SHARED_HINT });
      }
    }
  });

  test("making or tossing another die leaves the face up as it was", () => {
    for (const source of [6, ...legalAmong([1, 1, 1, 1], [0.25, 0.25, 0.25, 0.25])]) {
      const call = `${dieText(source)}.faceUp(), after making and tossing another die`;
      const die = newDie(source);
      sample(tossing(source, die), 1);
      const [face, ...again] = watch(die, call);
      // A face that changes all by itself is for `sides` to judge.
      if (again.some((other) => !Object.is(other, face))) continue;
      const other = newDie(source);
      expectAll([...watch(die, call), ...watch(die, call, [{ on: other, method: "toss" }])], face, call, SHARED_HINT);
    }
  });
});
