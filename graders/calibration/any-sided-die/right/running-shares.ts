// Each side keeps the share of the total at which its interval ends.
export class AnySidedDie {
  private w: number[];
  private up = 1;
  private c: number[];
  private total: number;
  constructor(arg: number | readonly number[]) {
    if (typeof arg === "number") {
      if (!Number.isInteger(arg) || arg < 1) throw new RangeError("sides");
      this.w = new Array(arg).fill(1);
    } else {
      if (arg.some((x) => !Number.isFinite(x) || x < 0) || !arg.some((x) => x > 0)) throw new RangeError("weights");
      this.w = [...arg];
    }
    this.total = this.w.reduce((a, b) => a + b, 0);
    let s = 0;
    this.c = this.w.map((x) => (s += x) / this.total);
  }
  toss(): void {
    const r = Math.random();
    this.up = this.c.findIndex((c) => r < c) + 1;
  }
  faceUp(): number {
    return this.up;
  }
  numSides(): number {
    return this.w.length;
  }
}
