import ts from "typescript";
import type { Note } from "../base/note";
import { moduleTree } from "./module-tree";

/** An assignment's file, made to export the expected name if it plainly holds that class under another kind of export. */
export interface Exporting {
  /** Every line of the original keeps its number. */
  text: string;
  notes: Note[];
}

export function withNamedExport(text: string, name: string): Exporting {
  const file = moduleTree(text);
  const statements = [...file.statements];
  if (statements.some((statement) => exportedNames(statement).includes(name)))
    return { text: withoutCommonJsExport(text, file), notes: [] };

  const declared = statements.flatMap(declaredNames);
  const exportedClasses = statements.filter(
    (statement) => ts.isClassDeclaration(statement) && has(statement, ts.SyntaxKind.ExportKeyword),
  );
  const classes = statements.filter(ts.isClassDeclaration);
  const theDefault = statements.find(
    (statement) => ts.isExportAssignment(statement) || has(statement, ts.SyntaxKind.DefaultKeyword),
  );
  const local =
    declared.find((candidate) => candidate === name) ??
    statements
      .filter(ts.isClassDeclaration)
      .flatMap(declaredNames)
      .find((candidate) => candidate.toLowerCase() === name.toLowerCase()) ??
    (theDefault && defaultName(theDefault)) ??
    (exportedClasses.length === 1 && !statements.some(ts.isExportDeclaration)
      ? declaredNames(exportedClasses[0])[0]
      : undefined) ??
    (classes.length === 1 && !theDefault && !statements.some(reExports) ? declaredNames(classes[0])[0] : undefined);

  const notes = (what: string): Note[] => [
    { level: "info", message: `Expected "export class ${name}"; graded ${what}.` },
  ];
  if (local) {
    const what = local === name ? `${name}, which is not exported by name` : `the class ${local}`;
    return { text: `${withoutCommonJsExport(text, file)}\n;export { ${local} as ${name} };`, notes: notes(what) };
  }
  if (!theDefault) return { text, notes: [] };
  const keywords = /export\s+default|export\s*=/y;
  keywords.lastIndex = theDefault.getStart(file);
  const named = text.replace(keywords, (words) => `export const ${name} =${words.replace(/[^\n]/g, "")}`);
  const end = theDefault.end + named.length - text.length;
  return { text: `${named.slice(0, end)};${named.slice(end)}`, notes: notes("the default export") };
}

function reExports(statement: ts.Statement): boolean {
  return ts.isExportDeclaration(statement) && statement.moduleSpecifier !== undefined;
}

function has(statement: ts.Statement, keyword: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(statement) && (ts.getModifiers(statement) ?? []).some(({ kind }) => kind === keyword);
}

function declaredNames(statement: ts.Statement): string[] {
  if (ts.isClassDeclaration(statement) || ts.isFunctionDeclaration(statement))
    return statement.name ? [statement.name.text] : [];
  if (!ts.isVariableStatement(statement)) return [];
  return statement.declarationList.declarations.flatMap(({ name }) => (ts.isIdentifier(name) ? [name.text] : []));
}

function exportedNames(statement: ts.Statement): string[] {
  if (ts.isExportDeclaration(statement) && statement.exportClause && ts.isNamedExports(statement.exportClause)) {
    return statement.exportClause.elements.map(({ name }) => name.text);
  }
  return has(statement, ts.SyntaxKind.ExportKeyword) && !has(statement, ts.SyntaxKind.DefaultKeyword)
    ? declaredNames(statement)
    : [];
}

function defaultName(statement: ts.Statement): string | undefined {
  if (!ts.isExportAssignment(statement)) return declaredNames(statement)[0];
  return ts.isIdentifier(statement.expression) ? statement.expression.text : undefined;
}

/** `export = X` and `module.exports = X`, guarded or not, would replace the named export, so they give way to spaces. */
function withoutCommonJsExport(text: string, file: ts.SourceFile): string {
  const replacing = (node: ts.Statement | undefined): ts.Statement[] => {
    if (!node) return [];
    if (ts.isIfStatement(node)) return [node.thenStatement, node.elseStatement].flatMap(replacing);
    if (ts.isBlock(node)) return node.statements.flatMap(replacing);
    const replaces = ts.isExportAssignment(node)
      ? node.isExportEquals
      : /^module\.exports\s*=[^=]/.test(node.getText(file));
    return replaces ? [node] : [];
  };
  return file.statements.flatMap(replacing).reduce((result, statement) => {
    const start = statement.getStart(file);
    // The checker refuses an empty statement as the body of an `if`.
    return `${result.slice(0, start)}{}${result.slice(start + 2, statement.end).replace(/[^\n]/g, " ")}${result.slice(statement.end)}`;
  }, text);
}
