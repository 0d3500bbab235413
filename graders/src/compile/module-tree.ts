import ts from "typescript";

const OPTIONS = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };

let last: ts.SourceFile | undefined;

/** A text's syntax tree, only to be read. One step after another asks for the same one, so the last is kept. */
export function moduleTree(text: string, afresh = false): ts.SourceFile {
  if (afresh || last?.text !== text) last = ts.createSourceFile("module.ts", text, OPTIONS);
  return last;
}
