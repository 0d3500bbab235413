// The alias method, with two draws.
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private keep: number[];
  private alias: number[];
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    const n = this.weights.length;
    this.keep = this.weights.map((w) => (w * n) / this.total);
    this.alias = Array(n).fill(this.weights.indexOf(Math.max(...this.weights)));
    const small: number[] = [];
    const large: number[] = [];
    this.keep.forEach((p, i) => (p < 1 ? small : large).push(i));
    while (small.length && large.length) {
      const s = small.pop()!;
      const l = large.pop()!;
      this.alias[s] = l;
      this.keep[l] -= 1 - this.keep[s];
      (this.keep[l] < 1 ? small : large).push(l);
    }
    for (const i of [...small, ...large]) if (this.weights[i] > 0) this.keep[i] = 1;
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
    const i = Math.floor(Math.random() * this.keep.length);
    return 1 + (Math.random() < this.keep[i] ? i : this.alias[i]);
  }
}
