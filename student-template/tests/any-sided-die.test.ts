import {
  construct,
  dieText,
  expectEndGivesASide,
  expectNumSides,
  expectRefused,
  expectSidesInRange,
  LARGEST_DRAW,
  legalAmong,
  tossing,
} from "./any-sided-die.helpers";
import { attempt, expectShares, expectValue, sample } from "./support";

describe("sides", () => {
  test("numSides() is the number that was given", () => {
    expectNumSides(6);
    expectNumSides(20);
  });

  test("numSides() is the number of weights", () => {
    expectNumSides([4, 1, 3]);
    expectNumSides([2, 5]);
  });

  test("after a toss, faceUp() is an integer from 1 to the number of sides", () => {
    const faces = expectSidesInRange(6, 300);
    // Always showing one side is in range by doing nothing, so such a die must at least know its size.
    if (faces.size === 1) for (const sides of [6, 20]) expectNumSides(sides);
  });
});

describe("fair-die", () => {
  test("each side of a six-sided die comes up one time in six", () => {
    expectShares(tossing(6));
  });
});

describe("weighted-die", () => {
  test("weights 4, 1 and 3 give chances of 1/2, 1/8 and 3/8", () => {
    expectShares(tossing([4, 1, 3]));
  });

  test("a side of weight 0 never comes up", () => {
    expectShares(tossing([1, 0, 3]), 2000);
  });
});

describe("frequency-intervals", () => {
  test("a draw of 0 gives a side whose weight is not 0", () => {
    expectEndGivesASide(0, [
      [7, 2, 1],
      [0, 0, 7, 2, 1, 0],
    ]);
  });

  test("the largest draw below 1 gives a side whose weight is not 0", () => {
    expectEndGivesASide(LARGEST_DRAW, [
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
    expectRefused([0, -3], "A die needs at least one side.");
  });

  test("a negative weight is refused", () => {
    expectRefused([[4, -1, 3]], "Check each weight, not only their total.");
  });
});

describe("independence", () => {
  test("making and tossing a die leaves the caller's array as it was", () => {
    for (const weights of legalAmong([4, 1, 0, 3], [4, 1, 3], [0.5, 0.125, 0.375])) {
      const freq = [...weights];
      const die = attempt(dieText(weights), () => construct(freq));
      sample(tossing(weights, die), 10);
      expectValue(`the array passed to ${dieText(weights)}, after some tosses`, () => freq, weights, {
        hint: "The die changed its caller's array. Work on a copy.",
      });
    }
  });
});
