// Binary search in 32-bit running totals.
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private ends: Float32Array;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    let sum = 0;
    this.ends = Float32Array.from(this.weights, (w) => (sum += w) / this.total);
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
    const r = Math.random();
    let low = 0;
    let high = this.ends.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (r < this.ends[middle]) high = middle;
      else low = middle + 1;
    }
    return low + 1;
  }
}
