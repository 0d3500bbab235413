import ts from "typescript";
import type { SourceFile, SourceLocation } from "../base/source-file";
import { locatePosition } from "./diagnostics";
import { STATEMENT_MARK } from "./program";
import { readTopLevel, type TopLevel } from "./top-level";

/** A top-level statement, as the trial of a program needs to know it. Its number is its place in the list. */
export interface Statement extends Pick<TopLevel, "role" | "declares"> {
  location: SourceLocation;
  mentions: string[];
}

/**
 * The files' texts, each statement that can fail preceded by a call that says so, and without the statements to leave
 * out. Every line keeps its number. Returns nothing if no code runs outside the class.
 */
export function markStatements(
  files: { source: SourceFile; text: string }[],
  exportName: string,
  leaveOut: number[],
): { texts: string[]; statements: Statement[] } | undefined {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const trees = files.map(({ text }) => ts.createSourceFile("module.ts", text, options));
  const all = readTopLevel(trees, exportName);
  if (
    !all.some(
      ({ acts, role, node }) => role !== "class" && (acts || (role !== "needed" && ts.isImportDeclaration(node))),
    )
  )
    return undefined;
  const texts = trees.map((tree) => {
    let text = "";
    let copied = 0;
    for (const [number, { file, node }] of all.entries()) {
      if (file !== tree || !(runs(node) || leaveOut.includes(number))) continue;
      const start = node.getStart(tree);
      const own = tree.text.slice(start, node.end);
      text += tree.text.slice(copied, start);
      text += leaveOut.includes(number) ? `;${own.replace(/[^\n]/g, " ")}` : `;${STATEMENT_MARK}(${number});${own}`;
      copied = node.end;
    }
    return `${text}${tree.text.slice(copied)}\n;${STATEMENT_MARK}(-1);`;
  });
  const statements = all.map(({ file, node, role, declares, mentions }) => ({
    role,
    declares,
    mentions: [...mentions],
    location: locatePosition(files[trees.indexOf(file)].source, node.getStart(file) + 1),
  }));
  return { texts, statements };
}

function runs(node: ts.Statement): boolean {
  const isDirective = ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);
  return !(
    isDirective ||
    ts.isFunctionDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node)
  );
}

/** Tells whether a place in the files is in code that only runs or tries out the class. */
export function demoFinder(files: ts.SourceFile[], exportName: string): (error: ts.Diagnostic) => boolean {
  const all = readTopLevel(files, exportName);
  const demo = all.some(({ role }) => role === "class")
    ? all.filter(({ role }) => role === "demo" || role === "set-up")
    : [];
  return ({ file, start = 0 }) =>
    demo.some((statement) => statement.file === file && statement.node.pos <= start && start < statement.node.end);
}
