// Rejection sampling.
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private most: number;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    this.most = this.weights.reduce((a, b) => Math.max(a, b));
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
    for (;;) {
      const i = Math.floor(Math.random() * this.weights.length);
      if (Math.random() * this.most < this.weights[i]) return i + 1;
    }
  }
}
