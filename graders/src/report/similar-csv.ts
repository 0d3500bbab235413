import type { SimilarPair } from "../similar/similar-pair";
import { csvText } from "./csv-text";

export function similarCsv(pairs: SimilarPair[]): string {
  return csvText([
    ["assignment", "id_a", "id_b", "similarity"],
    ...pairs.map(({ assignment, a, b, similarity }) => [assignment, a.id, b.id, similarity.toFixed(2)]),
  ]);
}
