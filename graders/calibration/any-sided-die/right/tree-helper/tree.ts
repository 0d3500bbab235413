export type Tree = { weight: number; side: number; halves?: [Tree, Tree] };
export function grow(weights: number[], from: number, to: number): Tree {
  if (to - from === 1) return { weight: weights[from], side: to };
  const middle = (from + to) >> 1;
  const halves: [Tree, Tree] = [grow(weights, from, middle), grow(weights, middle, to)];
  return { weight: halves[0].weight + halves[1].weight, side: 0, halves };
}
export function find({ side, halves }: Tree, at: number): number {
  if (!halves) return side;
  const [left, right] = halves;
  return at < left.weight || right.weight === 0 ? find(left, at) : find(right, at - left.weight);
}
