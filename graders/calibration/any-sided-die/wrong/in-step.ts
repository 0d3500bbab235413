// Mistake: Every die has its own generator with the same seed.
// Loses: fair-die, weighted-die
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private seed = 20240229;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
  }
  toss(): void {
    this.face = this.pick();
  }
  faceUp(): number {
    return this.face;
  }
  numSides(): number {
    return this.weights.length;
  }
  private pick(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    let left = (this.seed / 2147483647) * this.total;
    const index = this.weights.findIndex((w) => (left -= w) < 0);
    return 1 + (index >= 0 ? index : this.weights.findLastIndex((w) => w > 0));
  }
}
