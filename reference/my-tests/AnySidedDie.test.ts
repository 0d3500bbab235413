// A model for the tests that students write: it tries every rule of the handout.
import fc from "fast-check";
import { AnySidedDie } from "../src/AnySidedDie";

function tosses(die: AnySidedDie, count: number): number[] {
  return Array.from({ length: count }, () => {
    die.toss();
    return die.faceUp();
  });
}

function expectShares(die: AnySidedDie, shares: number[]): void {
  const counts = shares.map(() => 0);
  for (const side of tosses(die, 3000)) counts[side - 1]++;
  for (const [index, share] of shares.entries()) expect(Math.abs(counts[index] / 3000 - share)).toBeLessThan(0.055);
}

afterEach(() => jest.restoreAllMocks());

describe("sides", () => {
  test("a toss lies from 1 to numSides()", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 20 }), (sides) => {
        const die = new AnySidedDie(sides);
        expect(die.numSides()).toBe(sides);
        for (const side of tosses(die, 5)) expect(side >= 1 && side <= sides).toBe(true);
      }),
    );
  });

  test("one side is legal, and a side of weight 0 counts", () => {
    expect(tosses(new AnySidedDie(1), 3)).toEqual([1, 1, 1]);
    expect(new AnySidedDie([1, 0, 1]).numSides()).toBe(3);
  });

  test("a side stays up until that die is tossed again", () => {
    const [die, other] = [new AnySidedDie(20), new AnySidedDie(20)];
    const [side] = tosses(die, 1);
    for (let round = 0; round < 20; round++) {
      other.toss();
      expect(die.faceUp()).toBe(side);
    }
  });
});

describe("chances", () => {
  test("a fair die is fair", () => expectShares(new AnySidedDie(4), [0.25, 0.25, 0.25, 0.25]));

  test("weights are relative", () => expectShares(new AnySidedDie([4, 1, 3]), [0.5, 0.125, 0.375]));

  test("weights may be fractions", () => expectShares(new AnySidedDie([0.25, 0.5, 0.25]), [0.25, 0.5, 0.25]));

  test("a side can come up twice running", () => {
    const sides = tosses(new AnySidedDie(3), 100);
    expect(sides.some((side, index) => side === sides[index + 1])).toBe(true);
  });

  test.each([0, 1 - 2 ** -53])("a draw of %p gives no side of weight 0", (draw) => {
    jest.spyOn(Math, "random").mockReturnValue(draw);
    expect(tosses(new AnySidedDie([0, 1, 0]), 1)).toEqual([2]);
  });
});

describe("validation", () => {
  test.each([0, -1, 2.5, NaN, Infinity])("%p sides are refused", (sides) => {
    expect(() => new AnySidedDie(sides)).toThrow(RangeError);
  });

  test.each([[[]], [[3, -1]], [[0, 0]], [[1, NaN]], [[1, Infinity]]])("the weights %p are refused", (weights) => {
    expect(() => new AnySidedDie(weights)).toThrow(RangeError);
  });
});

describe("independence", () => {
  test("the caller's array is left alone", () => {
    const weights = [4, 1, 3];
    new AnySidedDie(weights).toss();
    expect(weights).toEqual([4, 1, 3]);
  });

  test("changing the array, or making another die, changes nothing", () => {
    const weights = [1, 0];
    const die = new AnySidedDie(weights);
    weights.reverse();
    new AnySidedDie([0, 1]);
    expect(new Set(tosses(die, 20))).toEqual(new Set([1]));
  });
});
