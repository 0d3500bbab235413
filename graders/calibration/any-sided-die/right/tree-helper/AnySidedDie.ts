// A tree of partial sums, in a helper file.
import { type Tree, find, grow } from "./tree.ts";
export class AnySidedDie {
  private weights: number[];
  private total: number;
  private face = 1;
  private tree: Tree;
  constructor(from: number | readonly number[]) {
    if (typeof from === "number" && !(Number.isInteger(from) && from > 0)) throw new RangeError("bad sides");
    this.weights = typeof from === "number" ? Array(from).fill(1) : [...from];
    this.total = this.weights.reduce((sum, w) => sum + w, 0);
    if (this.total === 0 || this.weights.some((w) => !Number.isFinite(w) || w < 0)) throw new RangeError("bad weights");
    this.tree = grow(this.weights, 0, this.weights.length);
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
    return find(this.tree, Math.random() * this.tree.weight);
  }
}
