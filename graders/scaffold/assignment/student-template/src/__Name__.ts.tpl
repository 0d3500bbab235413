// The handout is assignments/__id__/README.md.
// Replace each "not written yet" line with your own code. A leading _ marks a parameter as unused.

/** Counts from 0 up to a limit. */
export class __Name__ {
  /** Throws a RangeError unless the limit is a whole number of at least 1. */
  constructor(_limit: number) {
    throw new Error("The constructor is not written yet.");
  }

  /** Raises the count by 1, unless it has reached the limit. */
  add(): void {
    throw new Error("add() is not written yet.");
  }

  /** The count so far. */
  getCount(): number {
    throw new Error("getCount() is not written yet.");
  }
}
