import type { SourceFile } from "../base/source-file";
import { resolveImport } from "./resolve-import";
import { relativeImportsIn } from "./source-text";

/** Far above any real program. Resolving is a search of all files, so without a bound it could be made to take hours. */
const MOST_COMPARISONS = 200_000;

/** A file, then every file that it imports, directly or not. */
export function withImports(file: SourceFile, files: SourceFile[]): SourceFile[] {
  const reached = new Set([file]);
  let comparisons = 0;
  for (const { path, text } of reached) {
    for (const specifier of new Set(relativeImportsIn(text))) {
      comparisons += files.length;
      if (comparisons > MOST_COMPARISONS) return [...reached];
      const imported = resolveImport(files, path, specifier);
      if (imported) reached.add(imported);
    }
  }
  return [...reached];
}
