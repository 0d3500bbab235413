import type { SourceFile } from "../base/source-file";
import { importMatches } from "./resolve-import";
import { relativeImportsIn } from "./source-text";

/** Far above any real program. Resolving is a search of all files, so without a bound it could be made to take hours. */
const MOST_COMPARISONS = 200_000;

export interface ImportedFiles {
  file: SourceFile;
  direct: SourceFile[];
  /** The file, then all that it imports, directly or not. */
  all: SourceFile[];
  /** An import that several differing files fit. */
  doubt?: { specifier: string; matches: SourceFile[] };
}

export function followImports(file: SourceFile, files: SourceFile[]): ImportedFiles {
  const reached = new Set([file]);
  const direct: SourceFile[] = [];
  let comparisons = 0;
  for (const importer of reached) {
    for (const specifier of new Set(relativeImportsIn(importer.text))) {
      comparisons += files.length;
      if (comparisons > MOST_COMPARISONS) return { file, direct, all: [...reached] };
      const matches = importMatches(files, importer.path, specifier);
      if (matches.length > 1) return { file, direct, all: [...reached], doubt: { specifier, matches } };
      for (const match of matches) reached.add(match);
      if (importer === file) direct.push(...matches);
    }
  }
  return { file, direct, all: [...reached] };
}
