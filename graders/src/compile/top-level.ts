import ts from "typescript";

/** One statement at the top level of a file, and how it stands to the class that is graded. */
export interface TopLevel {
  file: ts.SourceFile;
  node: ts.Statement;
  /** Each of the declarations in `const a = 1, b = 2` stands for itself. */
  part?: ts.VariableDeclaration;
  declares: string[];
  /** The names from outside it that it uses. Scopes are read roughly: a name that it binds anywhere is its own. */
  mentions: Set<string>;
  /** It calls or changes something, loops or the like when the file loads. */
  acts: boolean;
  /**
   * `class` is the graded class, `needed` a declaration that the class leads to, and `set-up` other code that uses one
   * of the class's variables, and so may fill it. `demo` tries the class out. Anything else is `unused`.
   */
  role: "class" | "needed" | "set-up" | "demo" | "unused";
}

/** It runs or tries out the class, and so must cost the class nothing. */
export const isOutside = ({ role }: TopLevel): boolean => role === "demo" || role === "set-up";

/** The statements of a program's files, the entry first. Names are matched across files, without a type checker. */
export function readTopLevel(files: ts.SourceFile[], exportName: string): TopLevel[] {
  const all = files.flatMap((file) =>
    file.statements.flatMap((node) => partsOf(file, node).map((part) => read(file, node, part))),
  );
  const declaring = byDeclaredName(all);
  const reach = (roots: TopLevel[], passes: (statement: TopLevel) => boolean): Set<TopLevel> => {
    const reached = new Set(roots);
    for (const { mentions } of reached)
      for (const name of mentions) for (const other of declaring.get(name) ?? []) if (passes(other)) reached.add(other);
    return reached;
  };

  const local = localName(files[0], exportName);
  const classes = (declaring.get(local) ?? []).filter(({ node }) => !isImport(node));
  for (const statement of reach(classes, () => true)) statement.role = "needed";
  for (const statement of classes) statement.role = "class";

  const isFree = ({ role }: TopLevel): boolean => role === "unused";
  const tries = all.filter((statement) => isFree(statement) && (statement.acts || triesOut(statement, local)));
  for (const statement of tries) {
    const reached = [...reach([statement], ({ role }) => role !== "class")];
    if (statement.acts && reached.some(({ role, node }) => role === "needed" && ts.isVariableStatement(node)))
      statement.role = "set-up";
  }
  for (const statement of reach(tries, isFree)) if (isFree(statement)) statement.role = "demo";
  return all;
}

/** Stands for whatever a default or namespace import may bring. */
const ANY_EXPORT = "*";

function byDeclaredName(all: TopLevel[]): Map<string, TopLevel[]> {
  const declaring = new Map<string, TopLevel[]>();
  for (const statement of all) {
    const exported = statement.file !== all[0].file && /^export\b/.test(statement.node.getText(statement.file));
    for (const name of [...statement.declares, ...(exported ? [ANY_EXPORT] : [])]) {
      if (!declaring.has(name)) declaring.set(name, []);
      declaring.get(name)?.push(statement);
    }
  }
  return declaring;
}

const isImport = (node: ts.Node): boolean => ts.isImportDeclaration(node) || ts.isImportEqualsDeclaration(node);

/** Such as a `main` that nothing calls, or a variable that holds one of the class's constants. */
const triesOut = ({ node, mentions }: TopLevel, name: string): boolean =>
  mentions.has(name) && !ts.isExportDeclaration(node);

function localName(entry: ts.SourceFile, exportName: string): string {
  const specifiers = entry.statements.flatMap((node) =>
    ts.isExportDeclaration(node) && node.exportClause && ts.isNamedExports(node.exportClause)
      ? [...node.exportClause.elements]
      : [],
  );
  return specifiers.find(({ name }) => name.text === exportName)?.propertyName?.text ?? exportName;
}

/** The words before a statement's first declaration, such as `export const`. */
export const keywordsOf = (file: ts.SourceFile, node: ts.VariableStatement): string =>
  file.text.slice(node.getStart(file), node.declarationList.declarations.pos);

function partsOf(file: ts.SourceFile, node: ts.Statement): TopLevel["part"][] {
  const parts =
    ts.isVariableStatement(node) && /^[a-z ]+$/.test(keywordsOf(file, node)) ? node.declarationList.declarations : [];
  return parts.length > 1 ? [...parts] : [undefined];
}

function read(file: ts.SourceFile, node: ts.Statement, part: TopLevel["part"]): TopLevel {
  const [used, bound] = [new Set<string>(), new Set<string>()];
  const visit = (child: ts.Node, parent?: ts.Node): void => {
    if (!ts.isIdentifier(child)) ts.forEachChild(child, (inner) => visit(inner, child));
    else if ((parent as ts.NamedDeclaration).name !== child || ts.isShorthandPropertyAssignment(parent as ts.Node))
      used.add(child.text);
    else if (binds(parent as ts.Node)) bound.add(child.text);
    else if (ts.isNamespaceImport(parent as ts.Node) || ts.isImportClause(parent as ts.Node)) used.add(ANY_EXPORT);
  };
  visit(part ?? node);
  const mentions = new Set([...used].filter((name) => !bound.has(name)));
  const specifier = ts.isImportDeclaration(node) ? node.moduleSpecifier.getText(file) : "";
  if (!/^.\./.test(specifier)) mentions.delete(ANY_EXPORT);
  return {
    file,
    node,
    part,
    declares: namesOf(part ?? node),
    mentions,
    acts: part ? calls(part) : acts(node),
    role: "unused",
  };
}

const binds = (node: ts.Node): boolean =>
  ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);

function namesOf(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(namesOf);
  if (ts.isImportDeclaration(node))
    return [node.importClause?.name, node.importClause?.namedBindings].flatMap((part) => (part ? namesOf(part) : []));
  const { name, elements } = node as { name?: ts.Node; elements?: readonly ts.Node[] };
  return name ? namesOf(name) : (elements?.flatMap(namesOf) ?? []);
}

const DECLARATIONS = [
  ts.isClassDeclaration,
  ts.isFunctionDeclaration,
  ts.isEnumDeclaration,
  ts.isModuleDeclaration,
  ts.isInterfaceDeclaration,
  ts.isTypeAliasDeclaration,
  ts.isImportEqualsDeclaration,
  ts.isExportDeclaration,
  ts.isExportAssignment,
];

function acts(node: ts.Statement): boolean {
  if (ts.isImportDeclaration(node)) return !node.importClause;
  if (ts.isExpressionStatement(node)) return !ts.isStringLiteral(node.expression);
  if (ts.isVariableStatement(node) || DECLARATIONS.some((is) => is(node))) return calls(node);
  return !ts.isEmptyStatement(node);
}

function changes(node: ts.Node): boolean {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node))
    return node.operatorToken.kind >= FirstAssignment && node.operatorToken.kind <= LastAssignment;
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return node.operator === PlusPlusToken || node.operator === MinusMinusToken;
  return ts.isDeleteExpression(node);
}

/** Whether working out a declaration can run other code, or change something. */
function calls(node: ts.Node): boolean {
  if (changes(node) || (ts.isCallLikeExpression(node) && !ts.isBinaryExpression(node))) return true;
  if (ts.isAwaitExpression(node) || ts.isClassStaticBlockDeclaration(node) || ts.isIterationStatement(node, false))
    return true;
  const later =
    ts.isFunctionLike(node) ||
    (ts.isPropertyDeclaration(node) && !node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword));
  return !later && ts.forEachChild(node, calls) === true;
}
