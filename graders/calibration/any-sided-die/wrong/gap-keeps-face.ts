// Mistake: A draw beyond the last running total leaves the face as it was.
// Loses: frequency-intervals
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
    const r = Math.random();
    let sum = 0;
    const index = this.weights.findIndex((w) => r < (sum += w / this.total));
    return index >= 0 ? index + 1 : this.face;
  }
}
