// The heaviest side has the first interval.
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private order: number[];
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    this.order = [...this.weights.keys()]
      .filter((i) => this.weights[i] > 0)
      .sort((a, b) => this.weights[b] - this.weights[a]);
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
    const index = this.order.find((i) => (left -= this.weights[i]) < 0) ?? this.order[this.order.length - 1];
    return index + 1;
  }
}
