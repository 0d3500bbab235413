// Mistake: The caller's array is overwritten with running totals.
// Loses: independence
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  constructor(from: number | number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    const ends = typeof from === "number" ? this.weights : from;
    for (let i = 1; i < ends.length; i++) ends[i] += ends[i - 1];
    this.weights = ends.map((end) => end / this.total);
    this.total = 1;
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
    const r = Math.random() * this.total;
    return 1 + this.weights.findIndex((end) => r < end);
  }
}
