import type { ImportRules } from "../kit/import-rules";

/** A Jest file and the helpers that it imports, as CommonJS. It is trusted code. */
export interface CompiledSuite {
  /** The absolute path of the Jest file. */
  entry: string;
  modules: Map<string, SuiteModule>;
}

export interface SuiteModule {
  code: string;
  /** A source map, as JSON. */
  map?: string;
  /** Why some of its tests cannot work, though the others can. */
  gap?: string;
  /** What each relative import means: another module of the suite, or a file of the submission under this name. */
  imports: Map<string, { helper: string } | { submission: string }>;
}

export interface SuiteRequest {
  path: string;
  rules: ImportRules;
}

/** The names of the submission's files that a suite imports. */
export function submissionImports({ modules }: CompiledSuite): string[] {
  const targets = [...modules.values()].flatMap(({ imports }) => [...imports.values()]);
  return [...new Set(targets.flatMap((target) => ("submission" in target ? [target.submission] : [])))];
}
