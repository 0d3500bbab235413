// The handout is assignments/any-sided-die/README.md. Replace each "not written yet" line with your own code.
// A leading _ marks a parameter as unused: remove it when you use the parameter. You may keep the doc comments.

/** A die with any number of sides, fair or weighted. */
export class AnySidedDie {
  /**
   * Makes a weighted die: `freq[i]` is the relative weight of side i + 1.
   * @throws RangeError if there are no weights, if one is negative, NaN or infinite, or if all are 0.
   */
  constructor(freq: readonly number[]);
  /**
   * Makes a fair die.
   * @throws RangeError unless `sides` is a positive integer.
   */
  constructor(sides: number);
  constructor(_source: readonly number[] | number) {
    throw new Error("The AnySidedDie constructor is not written yet.");
  }

  /** Turns up a side at random, by the weights. */
  toss(): void {
    throw new Error("toss() is not written yet.");
  }

  /** The dots showing after the last toss, from 1 to numSides(). */
  faceUp(): number {
    throw new Error("faceUp() is not written yet.");
  }

  /** How many sides the die has, counting those of weight 0. */
  numSides(): number {
    throw new Error("numSides() is not written yet.");
  }
}
