// Each side in turn takes over with its share of the weight so far.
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
    let seen = 0;
    let side = 0;
    this.weights.forEach((w, i) => {
      seen += w;
      if (w > 0 && Math.random() < w / seen) side = i + 1;
    });
    return side;
  }
}
