import type { SourceFile, SourceLocation } from "../base/source-file";

/** One source file as CommonJS. */
export interface CompiledModule {
  source: SourceFile;
  code: string;
  /** A source map, as JSON. Absent for a `.json` file. */
  map?: string;
  /** The module uses `await` at its top level. */
  awaits: boolean;
  /** The path of the file that each relative import names. An import that names no file is absent. */
  imports: Map<string, string>;
}

/** Every module that some entry files need at run time, by path. */
export type Program = Map<string, CompiledModule>;

/** Why a program cannot run at all. */
export interface SyntaxFault {
  message: string;
  location?: SourceLocation;
}

/** What a module calls, with a number, as each of its top-level statements starts, and with -1 at its end. */
export const STATEMENT_MARK = "__rollcallStatement";
