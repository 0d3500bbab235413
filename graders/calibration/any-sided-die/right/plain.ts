// The plainest solution. Most wrong ones are stored as their difference from it.
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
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
    let left = Math.random() * this.total;
    const index = this.weights.findIndex((w) => (left -= w) < 0);
    return 1 + (index >= 0 ? index : this.weights.findLastIndex((w) => w > 0));
  }
}
