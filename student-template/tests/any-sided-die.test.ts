import "../hints/any-sided-die";
import { AnySidedDie } from "../src/AnySidedDie";
import { calling, expectAmong, expectChances, expectNoMemory, hint, sample, sampleWithDraws } from "./helpers";

/** One toss, and the side that it leaves face up. */
const tossing = (die: AnySidedDie) => calling(die, "toss", "faceUp");

/** Each side with its weight. */
const sidesOf = (weights: number[]) => new Map(weights.map((weight, index) => [index + 1, weight]));

describe("sides", () => {
  test("numSides() is the number that was given", () => {
    hint("numSides() must return the number that the constructor was given.");
    expect(new AnySidedDie(6).numSides()).toBe(6);
    expect(new AnySidedDie(20).numSides()).toBe(20);
  });

  test("numSides() is the number of weights", () => {
    hint("There is one side for each weight in the array, whatever its size, and even if it is 0.");
    expect(new AnySidedDie([4, 1, 3]).numSides()).toBe(3);
    expect(new AnySidedDie([2, 5]).numSides()).toBe(2);
  });

  test("after a toss, faceUp() is an integer from 1 to the number of sides", () => {
    const faces = new Set(sample(tossing(new AnySidedDie(6)), 300));
    expectAmong([...faces], [1, 2, 3, 4, 5, 6]);
    // Always showing one side is in range by doing nothing, so such a die must at least know its size.
    if (faces.size === 1) for (const sides of [6, 20]) expect(new AnySidedDie(sides).numSides()).toBe(sides);
  });
});

describe("fair-die", () => {
  test("each side of a six-sided die comes up one time in six", () => {
    const die = new AnySidedDie(6);
    expectChances(tossing(die), [1, 2, 3, 4, 5, 6]);
  });
});

describe("weighted-die", () => {
  test("weights 4, 1 and 3 give chances of 1/2, 1/8 and 3/8", () => {
    const die = new AnySidedDie([4, 1, 3]);
    expectChances(tossing(die), sidesOf([4, 1, 3]));
  });

  test("a side of weight 0 never comes up", () => {
    const die = new AnySidedDie([1, 0, 3]);
    expectChances(tossing(die), sidesOf([1, 0, 3]), 0.1);
  });
});

describe("frequency-intervals", () => {
  function expectWeightsFollowed(weights: number[], closely: boolean): void {
    hint("Each side's chance must follow its weight on every toss, whatever came before.");
    expectChances(tossing(new AnySidedDie([...weights])), sidesOf(weights), closely ? 0.02 : 0.1);
    if (closely) expectNoMemory(tossing(new AnySidedDie([...weights])), sidesOf(weights));
  }

  function expectSideWithWeight(draw: number, dice: number[][]): void {
    for (const weights of dice) {
      const sidesWithWeight = weights.flatMap((weight, index) => (weight > 0 ? [index + 1] : []));
      // A new die, so that a toss which chooses nothing cannot hide behind the toss before it.
      const tosses = sampleWithDraws(tossing(new AnySidedDie([...weights])), new Array(20).fill(draw));
      const faces = tosses.map(({ outcome }) => outcome);
      expectAmong(faces, sidesWithWeight);
      // A die that does not use Math.random() is judged by its tosses instead.
      if (tosses.some(({ draws }) => draws === 0)) expectWeightsFollowed(weights, weights === dice[0]);
    }
  }

  test("a draw of 0 gives a side whose weight is not 0", () => {
    hint("Math.random() can return exactly 0, and that must give a side with weight. Is your comparison < or <=?");
    expectSideWithWeight(0, [
      [7, 2, 1],
      [0, 0, 7, 2, 1, 0],
    ]);
  });

  test("the largest draw below 1 gives a side whose weight is not 0", () => {
    hint("Rounding can leave a gap just below 1. A draw there must still give a side that has weight.");
    expectSideWithWeight(1 - 2 ** -53, [
      [7, 2, 1],
      [0, 7, 2, 1, 0, 0],
      [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0],
      [0, 0.1, 0.2, 0.3, 0],
      [0, 0.3, 0.4, 0.1, 0],
    ]);
  });
});

describe("validation", () => {
  test("0 sides or fewer are refused", () => {
    hint("A die needs at least one side.");
    expect(() => new AnySidedDie(0)).toThrow(RangeError);
    expect(() => new AnySidedDie(-3)).toThrow(RangeError);
    expect(() => new AnySidedDie(6)).not.toThrow();
  });

  test("a negative weight is refused", () => {
    hint("Check each weight, not only their total.");
    expect(() => new AnySidedDie([4, -1, 3])).toThrow(RangeError);
    expect(() => new AnySidedDie([4, 1, 3])).not.toThrow();
  });
});

describe("independence", () => {
  /** A die that is wrongly refused is for other tests to report. */
  function isAccepted(weights: number[]): boolean {
    try {
      return Boolean(new AnySidedDie([...weights]));
    } catch {
      return false;
    }
  }

  test("making and tossing a die leaves the caller's array as it was", () => {
    hint("The die changed its caller's array. Work on a copy.");
    const accepted = [
      [4, 1, 0, 3],
      [4, 1, 3],
      [0.5, 0.125, 0.375],
    ].filter(isAccepted);
    for (const weights of accepted.length > 0 ? accepted : [[4, 1, 3]]) {
      const freq = [...weights];
      sample(tossing(new AnySidedDie(freq)), 10);
      expect(freq).toEqual(weights);
    }
  });
});
