import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { namesFile, resolveImport } from "../intake/resolve-import";
import { markStatements, type Statement } from "./demo-code";
import { withNamedExport } from "./named-export";
import type { Program, SyntaxFault } from "./program";
import { transpile } from "./transpile";

export interface LinkRequest {
  files: SourceFile[];
  entries: SourceFile[];
  /** What the first entry must export, in an assignment. */
  exportName?: string;
  /** With `exportName`, top-level statements to do without, by their place in `statements`. */
  leaveOut?: number[];
  /** The stems of files that are supplied at run time. An import that names one leads to none of `files`. */
  supplied?: string[];
}

export interface LinkedProgram {
  program: Program;
  /** The first entry, with its export added if that was needed. */
  entryText: string;
  notes: Note[];
  /** Present if code runs outside the exported class. The program then reports each statement as it starts. */
  statements?: Statement[];
}

export type Linked = LinkedProgram | { fault: SyntaxFault };

/** Compiles the entries and whatever they import at run time. Only `files` can be imported. */
export function link({ files, entries, exportName, leaveOut = [], supplied = [] }: LinkRequest): Linked {
  const first = entries[0];
  const { text: entryText, notes } = exportName
    ? withNamedExport(first.text, exportName)
    : { text: first?.text ?? "", notes: [] };
  const textOf = (source: SourceFile): string => (source.path === first.path ? entryText : source.text);
  const forgiveEnding = exportName !== undefined;
  const program: Program = new Map();
  const reached = new Map(entries.map((entry) => [entry.path, entry]));
  for (const source of reached.values()) {
    const transpiled = transpile(source, textOf(source), true, forgiveEnding);
    if ("fault" in transpiled) {
      // What was added to the text must not change the report of a syntax error.
      const asWritten = transpile(source, source.text, false, forgiveEnding);
      return "fault" in asWritten ? asWritten : transpiled;
    }
    const { specifiers, ...module } = transpiled;
    const imports = new Map<string, string>();
    for (const specifier of new Set(specifiers)) {
      if (supplied.some((stem) => namesFile(specifier, stem))) continue;
      const imported = resolveImport(files, source.path, specifier);
      if (!imported) continue;
      imports.set(specifier, imported.path);
      if (!reached.has(imported.path)) reached.set(imported.path, imported);
    }
    program.set(source.path, { ...module, imports });
  }

  const modules = [...program.values()].filter(({ map }) => map !== undefined);
  const marked = exportName
    ? markStatements(
        modules.map(({ source }) => ({ source, text: textOf(source) })),
        exportName,
        leaveOut,
      )
    : undefined;
  for (const [index, text] of marked?.texts.entries() ?? []) {
    const { source, imports } = modules[index];
    const transpiled = transpile(source, text, true, forgiveEnding);
    if ("fault" in transpiled) return transpiled;
    program.set(source.path, {
      source,
      imports,
      code: transpiled.code,
      map: transpiled.map,
      awaits: transpiled.awaits,
    });
  }
  return { program, entryText, notes, statements: marked?.statements };
}
