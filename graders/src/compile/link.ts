import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { resolveImport } from "../intake/resolve-import";
import { withNamedExport } from "./named-export";
import type { Program, SyntaxFault } from "./program";
import { transpile } from "./transpile";

export interface LinkRequest {
  files: SourceFile[];
  entries: SourceFile[];
  /** What the first entry must export, in an assignment. */
  exportName?: string;
}

export type Linked =
  /** `entryText` is the first entry as it was compiled. */
  { program: Program; entryText: string; notes: Note[] } | { fault: SyntaxFault };

/** Compiles the entries and whatever they import at run time. Only `files` can be imported. */
export function link({ files, entries, exportName }: LinkRequest): Linked {
  const first = entries[0];
  const { text: entryText, notes } = exportName
    ? withNamedExport(first.text, exportName)
    : { text: first?.text ?? "", notes: [] };
  const forgiveEnding = exportName !== undefined;
  const program: Program = new Map();
  const reached = new Map(entries.map((entry) => [entry.path, entry]));
  for (const source of reached.values()) {
    const transpiled = transpile(source, source.path === first.path ? entryText : source.text, true, forgiveEnding);
    if ("fault" in transpiled) {
      // What was added to the text must not change the report of a syntax error.
      const asWritten = transpile(source, source.text, false, forgiveEnding);
      return "fault" in asWritten ? asWritten : transpiled;
    }
    const { specifiers, ...module } = transpiled;
    const imports = new Map<string, string>();
    for (const specifier of new Set(specifiers)) {
      const imported = resolveImport(files, source.path, specifier);
      if (!imported) continue;
      imports.set(specifier, imported.path);
      if (!reached.has(imported.path)) reached.set(imported.path, imported);
    }
    program.set(source.path, { ...module, imports });
  }
  return { program, entryText, notes };
}
