export class AnySidedDie {
  private totals: number[];
  private face = 1;

  constructor(source: number | number[]) {
    if (typeof source === "number") {
      if (!Number.isInteger(source) || source < 1) {
        throw new RangeError("sides must be a positive integer");
      }
      source = new Array(source).fill(1);
    }
    if (source.some((w) => !Number.isFinite(w) || w < 0) || !source.some((w) => w > 0)) {
      throw new RangeError("bad weights");
    }
    for (let i = 1; i < source.length; i++) {
      source[i] += source[i - 1];
    }
    const sum = source[source.length - 1];
    this.totals = source.map((total) => total / sum);
  }

  toss(): void {
    const r = Math.random();
    this.face = this.totals.findIndex((total) => r < total) + 1;
  }

  faceUp(): number {
    return this.face;
  }

  numSides(): number {
    return this.totals.length;
  }
}
