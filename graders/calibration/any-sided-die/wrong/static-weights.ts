// Mistake: The weights are static, so the newest die decides for all.
// Loses: independence
export class AnySidedDie {
  private static weights: number[];
  private static total: number;
  private face = 1;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    AnySidedDie.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    AnySidedDie.total = AnySidedDie.weights.reduce((sum, w) => sum + w, 0);
    if (AnySidedDie.total === 0 || AnySidedDie.weights.some((w) => !Number.isFinite(w) || w < 0))
      throw new RangeError("bad weights");
  }
  toss(): void {
    this.face = this.pick();
  }
  faceUp(): number {
    return this.face;
  }
  numSides(): number {
    return AnySidedDie.weights.length;
  }
  private pick(): number {
    let left = Math.random() * AnySidedDie.total;
    const index = AnySidedDie.weights.findIndex((w) => (left -= w) < 0);
    return 1 + (index >= 0 ? index : AnySidedDie.weights.findLastIndex((w) => w > 0));
  }
}
