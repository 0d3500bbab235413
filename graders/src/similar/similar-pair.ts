/** Two students whose work on one assignment shares unusual code. It is a reason to look, and nothing more. */
export interface SimilarPair {
  assignment: string;
  /** From 0 to 1, with two decimals: how much of the two students' unusual code is in both. */
  similarity: number;
  a: SimilarSide;
  b: SimilarSide;
}

export interface SimilarSide {
  id: string;
  /** Where the shared code is. Lines count from 1, and both ends are included. */
  shared: { file: string; from: number; to: number }[];
}
