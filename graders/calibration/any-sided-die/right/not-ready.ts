// The last side has the first interval, and looking before any toss throws.
export class AnySidedDie {
  private readonly sides: { dots: number; end: number }[] = [];
  private readonly count: number;
  private face?: number;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    const weights: number[] = typeof from === "number" ? Array(from).fill(1) : [...from];
    if (!weights.some((w) => w > 0) || weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad");
    this.count = weights.length;
    let end = 0;
    for (const index of [...weights.keys()].reverse()) {
      end += weights[index];
      if (weights[index] > 0) this.sides.push({ dots: index + 1, end });
    }
  }
  toss(): void {
    const last = this.sides.length - 1;
    const draw = Math.random() * this.sides[last].end;
    let index = 0;
    while (index < last && draw >= this.sides[index].end) index++;
    this.face = this.sides[index].dots;
  }
  faceUp(): number {
    if (this.face === undefined) throw new Error("toss first");
    return this.face;
  }
  numSides(): number {
    return this.count;
  }
}
