/** A die with any number of sides, fair or weighted. */
export class AnySidedDie {
  /** Side k's interval ends at index k - 1, and starts where the one before it ends. */
  private readonly intervalEnds: readonly number[];
  private showingSide = 1;

  constructor(freq: readonly number[]);
  constructor(sides: number);
  constructor(source: readonly number[] | number) {
    this.intervalEnds = cutIntervals(typeof source === "number" ? equalWeights(source) : source);
  }

  toss(): void {
    const draw = Math.random();
    let index = 0;
    while (draw >= this.intervalEnds[index]) index++;
    this.showingSide = index + 1;
  }

  faceUp(): number {
    return this.showingSide;
  }

  numSides(): number {
    return this.intervalEnds.length;
  }
}

function equalWeights(sides: number): number[] {
  if (!Number.isInteger(sides) || sides < 1) {
    throw new RangeError(`The number of sides must be a positive integer, not ${sides}.`);
  }
  return new Array<number>(sides).fill(1);
}

function cutIntervals(weights: readonly number[]): number[] {
  const runningTotals: number[] = [];
  let total = 0;
  for (const weight of weights) {
    if (!Number.isFinite(weight) || weight < 0) {
      throw new RangeError(`A weight must be a finite number, 0 or more, not ${weight}.`);
    }
    total += weight;
    runningTotals.push(total);
  }
  if (total === 0) throw new RangeError("At least one side needs a weight above 0.");
  // Adding first and dividing last makes the final end exactly 1, so every draw lands in an interval.
  return runningTotals.map((runningTotal) => runningTotal / total);
}
