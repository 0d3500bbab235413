import fc from "fast-check";
import "../../student-template/hints/any-sided-die";
import { AnySidedDie } from "../../student-template/src/AnySidedDie";
import { allowSteps, calling, expectAmong, expectChances, hint, sample } from "../../student-template/tests/helpers";
import { expectHalfOpen, expectLengths } from "./any-sided-die.intervals";
import { expectEven, expectFinelySpread } from "./any-sided-die.large";
import { expectFollowed, newDie, type Source, sidesOf, tossing, weightsOf } from "./any-sided-die.tossing";
import { expectLikeNew, legalAmong } from "./any-sided-die.twins";
import { passes } from "./attempts";
import { expectNoPattern, expectUnrelated } from "./dice.patterns";

/** A bias to rule out when only a gross mistake is looked for. */
const ROUGH = 0.15;
const SHARED = "Two dice share their state. Is a field static, or a variable outside the class?";
const COARSE =
  "A die with thousands of sides is not even. Rounding, a table of slots, or a remainder such as % n is too coarse.";

/** Dice made alike must not move together, or all start the same way. */
function expectEachOnItsOwn(source: Source): void {
  const sides = sidesOf(source);
  expectUnrelated(tossing(newDie(source)), tossing(newDie(source)), sides);
  hint("The first toss of a new die must be as random as any other.");
  expectChances(() => tossing(newDie(source))(), sides, 0.5);
}

describe("sides", () => {
  function expectSides(source: Source, tosses: number, die = newDie(source)): void {
    const sides = weightsOf(source).length;
    hint("numSides() is the number given, or the length of the array, counting weights of 0.");
    expect(die.numSides()).toBe(sides);
    hint("After a toss, faceUp() must be a whole number from 1 to the number of sides, on a die of any size.");
    const faces = sample(tossing(die), tosses);
    const isSide = (face: unknown): boolean => Number.isInteger(face) && Number(face) >= 1 && Number(face) <= sides;
    if (!faces.every(isSide)) expectAmong(faces, sidesOf(source).keys());
  }

  test("a die may have a single side, and sides of weight 0 are counted", () => {
    for (const source of [1, [6], 2, ...legalAmong([0, 3, 0, 1, 0], [3, 1, 1])]) expectSides(source, 100);
  });

  test("a die may have 10,000 sides, made either way", () => {
    for (const source of [6, [4, 1, 3]]) expectSides(source, 3);
    allowSteps(100);
    for (const source of [10_000, weightsOf(10_000)]) expectSides(source, 2);
  });

  test("the face up is a side, and stays until the next toss", () => {
    for (const source of [20, [4, 1, 3]]) {
      const die = newDie(source);
      expectSides(source, 300, die);
      hint("The face up changed with no toss. Choose the side in toss(): the other methods only report.");
      const face = die.faceUp();
      expectAmong(sample(calling(die, "faceUp"), 40), [face]);
      expectAmong(sample(calling(die, "numSides", "faceUp"), 40), [face]);
    }
  });
});

describe("fair-die", () => {
  test("dice of 2, 3, 7 and 20 sides are fair too", () => {
    hint("Every side needs the same chance, whatever the number of sides.");
    for (const sides of [2, 3, 7]) expectFollowed(sides, 0.09);
    expectFollowed(20, 0.02);
  });

  test("a die of thousands of sides reaches them all, evenly", () => {
    expectFollowed(6, 0.3);
    allowSteps(10);
    hint(COARSE);
    // No round number up to 100,000 is near a multiple of 8,700.
    if (expectEven(7000, ROUGH)) expectFinelySpread(8700);
  });

  test("a fair toss does not depend on the tosses before it", () => {
    for (const sides of [6, 2]) expectNoPattern(tossing(newDie(sides)), sidesOf(sides));
  });

  test("fair dice do not move together, even on their first toss", () => {
    expectEachOnItsOwn(6);
  });
});

describe("weighted-die", () => {
  test("whole weights in any order are followed, with zeros anywhere", () => {
    hint("Some whole weights are not followed. Try zeros at either end, equal weights, and weights in the thousands.");
    const dice = [
      [0, 0, 5],
      [5, 0, 0],
      [0, 1, 0, 0, 2, 0],
      [2, 2, 9, 2],
      [1, 2, 10],
      [12, 1, 0],
      [30, 200, 100],
      [3000, 4000],
    ];
    for (const weights of dice) expectFollowed(weights, ROUGH);
    const anyWeights = fc.array(fc.nat(12), { minLength: 1, maxLength: 10 }).filter((weights) => weights.some(Boolean));
    fc.assert(
      fc.property(anyWeights, (weights) => expectFollowed(weights, ROUGH)),
      { numRuns: 4, endOnFailure: true },
    );
  });

  test("only the ratios matter, for fractions and for weights from 1e-100 to 1e100", () => {
    hint("Fractions, tiny weights and huge ones must work too. Is a weight or the draw rounded, or taken for 0?");
    const dice = [
      [0.7, 0.2, 0.1],
      [0.05, 0.2],
      [1.5, 0.5, 2.5],
      [1e-100, 3e-100],
      [1e-100, 1, 1e-100],
      [3e9, 1e9],
      [1e100, 2.5e99],
    ];
    for (const weights of dice) expectFollowed(weights, ROUGH);
  });

  test("small chances are kept, on a die of two sides and on one of 2,000", () => {
    hint("A side with a small chance does not get it. Rounding, or a table of slots, loses small weights.");
    expectFollowed([1, 249], 0.007);
    allowSteps(10);
    hint(COARSE);
    const weights = Array.from({ length: 2000 }, (_, index) => 3 + (index % 2));
    expectEven(weights, 0.2);
  });

  test("a weighted toss does not depend on earlier tosses, of this die or another", () => {
    expectNoPattern(tossing(newDie([2, 3, 2, 3])), sidesOf([2, 3, 2, 3]));
    expectEachOnItsOwn([2, 1, 2]);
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
    hint("Sides must be a whole number. See Number.isInteger.");
    for (const sides of [2.5, 0.5, 6.000001, NaN, Infinity, -Infinity]) {
      expect(() => new AnySidedDie(sides)).toThrow(RangeError);
    }
    for (const sides of [6, 1]) expect(() => new AnySidedDie(sides)).not.toThrow();
  });

  test("no weights, or none above 0, are refused, and a single one of any size is enough", () => {
    hint("At least one side must be able to come up.");
    for (const weights of [[], [0], [0, 0, 0]]) expect(() => new AnySidedDie(weights)).toThrow(RangeError);
    for (const weights of [[4, 1, 3], [5], [0, 1, 0], [0.25, 0.5], [1e-100], [1e100]]) {
      expect(() => new AnySidedDie(weights)).not.toThrow();
    }
  });

  test("a weight below 0 is refused at every position, however small", () => {
    hint("Check each weight, not only their total.");
    for (const weights of [[-1, 4, 3], [4, 3, -1], [1, -1e-100], [-2], [-1, -3]]) {
      expect(() => new AnySidedDie(weights)).toThrow(RangeError);
    }
    const freq = [4, 1, 3];
    expect(() => new AnySidedDie(freq)).not.toThrow();
    // If the array was frozen, `independence` pays for it.
    if (!passes(() => freq.fill(-1))) return;
    hint("An array that was legal once may have changed since. Check it for every new die.");
    expect(() => new AnySidedDie(freq)).toThrow(RangeError);
  });

  test("a weight that is NaN or infinite is refused at every position", () => {
    hint("Every comparison with NaN is false, and Infinity is above 0. See Number.isFinite.");
    for (const bad of [NaN, Infinity, -Infinity]) {
      for (const weights of [[bad], [bad, 1, 2], [1, bad, 2], [1, 2, bad]]) {
        expect(() => new AnySidedDie(weights)).toThrow(RangeError);
      }
    }
    expect(() => new AnySidedDie([4, 1, 3])).not.toThrow();
  });
});

describe("independence", () => {
  const LOPSIDED = [
    [14, 1, 1],
    [0.875, 0.0625, 0.0625],
  ];

  test("changing the array afterwards changes no die made before, and counts for a die made after", () => {
    for (const weights of legalAmong(...LOPSIDED)) {
      const freq = [...weights];
      const die = new AnySidedDie(freq);
      const changes = [weights.toReversed(), [weights[2], weights[1], weights[0] * 100], [weights[0] / 1000, 0, 0, 0]];
      for (const changed of changes) {
        hint("The caller must still be able to change the array. Keep a copy of your own, and leave theirs alone.");
        expect(Object.isExtensible(freq)).toBe(true);
        freq.splice(0, freq.length, ...changed);
        hint("The die still uses its caller's array. Keep a copy of your own.");
        expectLikeNew(die, weights, "after its array was changed");
      }
      const reused = [...weights];
      for (const changed of legalAmong(weights, weights.toReversed(), [...weights, ...weights].reverse())) {
        hint("A new die used weights that its array held earlier. Read the array afresh for every die.");
        reused.splice(0, reused.length, ...changed);
        expectLikeNew(new AnySidedDie(reused), changed, "from an array that held other weights before");
      }
    }
  });

  test("making other dice changes neither a die's size nor its chances", () => {
    hint(SHARED);
    const [weights] = legalAmong(...LOPSIDED);
    for (const source of [weights, 2]) {
      const die = newDie(source);
      for (const other of [9, weights.toReversed(), [...weights, ...weights].reverse()]) {
        passes(() => sample(tossing(newDie(other)), 1));
        expectLikeNew(die, source, "after making other dice");
      }
    }
  });

  test("making or tossing another die leaves the face up as it was", () => {
    hint(SHARED);
    for (const source of [6, ...legalAmong([1, 1, 1, 1], [0.25, 0.25, 0.25, 0.25])]) {
      const die = newDie(source);
      die.toss();
      const [face, ...others] = new Set(sample(calling(die, "faceUp"), 40));
      // A face that changes all by itself is for `sides` to judge.
      if (others.length > 0) continue;
      for (let tries = 0; tries < 8; tries++) {
        const other = newDie(source);
        expect(die.faceUp()).toBe(face);
        other.toss();
        expect(die.faceUp()).toBe(face);
      }
    }
  });
});
