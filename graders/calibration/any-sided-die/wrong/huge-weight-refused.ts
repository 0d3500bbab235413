// Mistake: A weight above the largest safe integer is refused.
// Loses: weighted-die, validation
export class AnySidedDie {
  private w: number[];
  private up = 1;
  private total: number;
  constructor(arg: number | readonly number[]) {
    if (typeof arg === "number") {
      if (!Number.isInteger(arg) || arg < 1) throw new RangeError("sides");
      this.w = new Array(arg).fill(1);
    } else {
      if (arg.some((x) => !Number.isFinite(x) || x < 0) || !arg.some((x) => x > 0)) throw new RangeError("weights");
      if (arg.some((x) => x > Number.MAX_SAFE_INTEGER)) throw new RangeError();
      this.w = [...arg];
    }
    this.total = this.w.reduce((a, b) => a + b, 0);
  }
  toss(): void {
    let r = Math.random() * this.total;
    for (let i = 0; i < this.w.length; i++) {
      if (r < this.w[i]) {
        this.up = i + 1;
        return;
      }
      r -= this.w[i];
    }
    this.up = this.w.findLastIndex((x) => x > 0) + 1;
  }
  faceUp(): number {
    return this.up;
  }
  numSides(): number {
    return this.w.length;
  }
}
