import ts from "typescript";
import type { SourceFile, SourceLocation } from "../base/source-file";
import { locatePosition } from "./diagnostics";
import { moduleTree } from "./module-tree";
import { STATEMENT_MARK } from "./program";
import { classSparer } from "./spare-class";
import { isOutside, keywordsOf, readTopLevel, type TopLevel } from "./top-level";

const EXPORTED_AND_LOCAL = 2395;

/** A top-level statement, as the trial of a program needs to know it. Its number is its place in the list. */
export interface Statement extends Pick<TopLevel, "role" | "declares" | "acts"> {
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
  // A statement is known by its tree, so two files with the same text must not share one.
  const trees = files.map(({ text }, index) => moduleTree(text, index > 0));
  const all = readTopLevel(trees, exportName);
  if (
    !all.some(
      ({ acts, role, node }) => role !== "class" && (acts || (role !== "needed" && ts.isImportDeclaration(node))),
    )
  )
    return undefined;
  const spare = classSparer(all);
  const texts = trees.map((tree) => {
    let text = "";
    let copied = 0;
    for (const [number, statement] of all.entries()) {
      const { file, node } = statement;
      if (file !== tree) continue;
      const { start, end, code } = extentOf(statement);
      const own = isOutside(statement) ? spare(code) : code;
      text += tree.text.slice(copied, start);
      if (leaveOut.includes(number)) text += `;${own.replace(/[^\n]/g, " ")}`;
      else text += runs(node) ? `;${STATEMENT_MARK}(${number});${own}` : own;
      copied = end;
    }
    return `${text}${tree.text.slice(copied)}\n;${STATEMENT_MARK}(-1);`;
  });
  const statements = all.map(({ file, node, part, role, declares, acts, mentions }) => ({
    role,
    acts,
    declares,
    mentions: [...mentions],
    location: locatePosition(files[trees.indexOf(file)].source, (part ?? node).getStart(file) + 1),
  }));
  return { texts, statements };
}

/** Where a statement stands, and its code. One declaration of several is made a statement of its own. */
function extentOf({ file, node, part }: TopLevel): { start: number; end: number; code: string } {
  const [start, end] = [node.getStart(file), node.end];
  if (!part || !ts.isVariableStatement(node)) return { start, end, code: file.text.slice(start, end) };
  const { declarations } = node.declarationList;
  const at = declarations.indexOf(part);
  // Each but the first starts at its comma.
  const until = declarations[at + 1] ? declarations[at + 1].pos - 1 : end;
  const code = `${keywordsOf(file, node)} ${file.text.slice(part.pos, until)}`;
  return { start: at === 0 ? start : part.pos - 1, end: until, code };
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

/** Tells whether an error is in code that only runs or tries out the class. */
export function demoFinder(files: ts.SourceFile[], exportName: string): (error: ts.Diagnostic) => boolean {
  const all = readTopLevel(files, exportName);
  const home = all.find(({ role }) => role === "class")?.file;
  if (!home) return () => false;
  // A program that is pasted below the class brings its import of that class.
  const pasted = all.filter(
    ({ file, node, declares }) => file === home && ts.isImportDeclaration(node) && declares.includes(exportName),
  );
  const outside = [...pasted, ...all.filter(isOutside)];
  return ({ file, start = 0, code }) =>
    (pasted.length > 0 && code === EXPORTED_AND_LOCAL) ||
    outside.some(({ part, node, ...statement }) => {
      const { pos, end } = part ?? node;
      return statement.file === file && pos <= start && start < end;
    });
}
