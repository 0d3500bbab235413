import { groupBy } from "../base/group-by";
import type { SourceFile } from "../base/source-file";
import { everyPrintOf, type Print, printsOf } from "./fingerprints";
import type { SimilarPair, SimilarSide } from "./similar-pair";

/** Code is usual once more students have it than a tenth of the class, kept within these bounds. */
const USUAL = { share: 0.1, least: 4, most: 40 };
/** A pair is listed if it meets one of these. The less is shared, the likelier chance is, so the closer it must be. */
const LISTED = [
  { similarity: 0.5, shared: 25 },
  { similarity: 0.95, shared: 4 },
];
/** Work with fewer fingerprints of its own, about five lines, is hardly begun, and matches by chance. */
const BEGUN = 20;
const MOST_PAIRS = 2000;

export interface Work {
  id: string;
  /** Those of one group have the same work, and only the first of them is compared. */
  group?: string;
  files: SourceFile[];
}

/** The pairs that share unusual code, closest first. */
export function findPairs(
  assignment: string,
  all: Work[],
  starter: SourceFile[],
  read: typeof printsOf = printsOf,
): SimilarPair[] {
  const works = [...groupBy(all, (work) => work.group ?? work).values()].map(([first]) => first);
  const given = new Set(starter.flatMap(everyPrintOf).map(({ hash }) => hash));
  const prints = works.map(({ files }) => files.flatMap(read).filter(({ hash }) => !given.has(hash)));
  const hashes = prints.map((own) => new Set(own.length < BEGUN ? [] : own.map(({ hash }) => hash)));
  const holders = new Map<number, number[]>();
  for (const [student, own] of hashes.entries())
    for (const hash of own) if (!holders.get(hash)?.push(student)) holders.set(hash, [student]);
  const mostHolders = Math.min(USUAL.most, Math.max(USUAL.least, works.length * USUAL.share));
  for (const own of hashes)
    for (const hash of own) if ((holders.get(hash) as number[]).length > mostHolders) own.delete(hash);

  // Only students who share something are compared, so the time grows with the class and not with its square.
  const close = hashes.flatMap((own, a) => {
    const counts = new Map<number, number>();
    for (const hash of own)
      for (const b of holders.get(hash) as number[]) if (b > a) counts.set(b, (counts.get(b) ?? 0) + 1);
    return [...counts]
      .map(([b, shared]) => ({ a, b, shared, similarity: (2 * shared) / (own.size + hashes[b].size) }))
      .filter((pair) =>
        LISTED.some(({ shared, similarity }) => pair.shared >= shared && pair.similarity >= similarity),
      );
  });
  const side = (student: number, other: number): SimilarSide => ({
    id: works[student].id,
    shared: ranges(prints[student].filter(({ hash }) => hashes[other].has(hash))),
  });
  return close
    .sort((x, y) => y.similarity - x.similarity || y.shared - x.shared || x.a - y.a || x.b - y.b)
    .slice(0, MOST_PAIRS)
    .map(({ a, b, similarity }) => ({
      assignment,
      similarity: Math.floor(similarity * 100) / 100,
      a: side(a, b),
      b: side(b, a),
    }));
}

function ranges(prints: Print[]): SimilarSide["shared"] {
  return [...groupBy(prints, ({ file }) => file)].flatMap(([file, own]) => {
    const merged: SimilarSide["shared"] = [];
    for (const { from, to } of own) {
      const last = merged.at(-1);
      if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
      else merged.push({ file, from, to });
    }
    return merged;
  });
}
