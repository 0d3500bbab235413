// The layout turns by one place after every 201 tosses.
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private order: number[];
  private tosses = 0;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    this.order = [...this.weights.keys()].filter((i) => this.weights[i] > 0);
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
    if (++this.tosses % 201 === 0) this.order.push(this.order.shift()!);
    let left = Math.random() * this.total;
    const index = this.order.find((i) => (left -= this.weights[i]) < 0) ?? this.order[this.order.length - 1];
    return index + 1;
  }
}
