import ts from "typescript";

const BODY = '{\n  throw new Error("Not written yet.");\n}';

/** A solution with its names, signatures and doc comments, and with none of its work. */
export function makeStub(fileName: string, text: string): string {
  const file = ts.createSourceFile(fileName, text, ts.ScriptTarget.Latest, true);
  const nothing = /\.[cm]?tsx?$/.test(fileName) ? "undefined as any" : "undefined";
  const upTo = (node: ts.Node, part: ts.Node): string => text.slice(node.getStart(), part.getStart());
  const block = (items: string[], between: string): string =>
    items.length > 0 ? `{\n${items.join(between).replace(/^(?=.)/gm, "  ")}\n}` : "{}";

  /** A function, class or object keeps its outline. Any other value could be the answer. */
  function value(node: ts.Node): string {
    if (ts.isIdentifier(node)) return node.text;
    if (ts.isClassLike(node)) {
      const members = node.members.filter((member) => !isPrivate(member)).flatMap(member);
      return text.slice(node.getStart(), node.members.pos - 1) + block(members, "\n\n");
    }
    if (ts.isObjectLiteralExpression(node) && node.properties.some(isCode))
      return block(node.properties.flatMap(member), ",\n");
    if (!ts.isFunctionLike(node)) return nothing;
    const { body } = node as ts.FunctionLikeDeclaration;
    if (!body) return node.getText();
    // A test file may build an object before its first test.
    const isPlain =
      ts.isConstructorDeclaration(node) &&
      !node.parent.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
    return upTo(node, body) + (isPlain ? "{}" : BODY);
  }

  function member(node: ts.ClassElement | ts.ObjectLiteralElementLike): string[] {
    if (ts.isShorthandPropertyAssignment(node)) return [node.name.text];
    if (ts.isPropertyAssignment(node)) return [upTo(node, node.initializer) + value(node.initializer)];
    if (ts.isPropertyDeclaration(node))
      return [
        documented(
          node,
          node.initializer ? `${upTo(node, node.initializer)}${value(node.initializer)};` : node.getText(),
        ),
      ];
    return ts.isFunctionLike(node) ? [documented(node, value(node))] : [];
  }

  function statement(node: ts.Statement): string {
    if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) return value(node);
    if (ts.isExportAssignment(node)) return `${upTo(node, node.expression)}${value(node.expression)};`;
    const assigned = assignmentIn(node);
    if (assigned) return `${upTo(node, assigned.right)}${value(assigned.right)};`;
    if (!ts.isVariableStatement(node) || /=\s*require\(/.test(node.getText())) return node.getText();
    const { declarations } = node.declarationList;
    const each = declarations.map((one) =>
      !ts.isIdentifier(one.name)
        ? `${one.name.getText()} = {}`
        : one.initializer
          ? upTo(one, one.initializer) + value(one.initializer)
          : one.getText(),
    );
    return `${upTo(node, declarations[0])}${each.join(", ")};`;
  }

  function documented(node: ts.Node, code: string): string {
    const comment = ts.getLeadingCommentRanges(text, node.pos)?.at(-1);
    const doc = comment && text.slice(comment.pos, comment.end);
    return doc?.startsWith("/**") ? `${doc.replace(/^\s+\*/gm, " *")}\n${code}` : code;
  }

  // The exports, and then whatever their outlines mention.
  const kept = new Map(file.statements.filter(isExport).map((node) => [node, statement(node)]));
  for (const code of kept.values()) {
    const mentioned = new Set(code.replace(BODY, "").match(/[\p{ID_Continue}$]+/gu));
    for (const node of file.statements)
      if (!kept.has(node) && namesOf(node).some((name) => mentioned.has(name))) kept.set(node, statement(node));
  }
  return `${file.statements.flatMap((node) => (kept.has(node) ? documented(node, kept.get(node) as string) : [])).join("\n\n")}\n`;
}

function assignmentIn(node: ts.Statement): ts.BinaryExpression | undefined {
  const expression = ts.isExpressionStatement(node) ? node.expression : undefined;
  const isAssignment =
    expression && ts.isBinaryExpression(expression) && expression.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  return isAssignment ? expression : undefined;
}

function isExport(node: ts.Statement): boolean {
  if (
    /^(?:module\.exports|exports|global(?:This)?|(?:Array|String|Number|Object|Function)\.prototype)\b/.test(
      assignmentIn(node)?.left.getText() ?? "",
    )
  )
    return true;
  // As in `if (typeof module !== "undefined") module.exports = { sum }`.
  if (ts.isIfStatement(node)) return /^[^()]*\([^()]*\)[^()]*module\.exports\s*=[^()]*$/.test(node.getText());
  return /^export\b/.test(node.getText());
}

function namesOf(node: ts.Statement): string[] {
  if (ts.isImportDeclaration(node))
    return (
      node.importClause
        ?.getText()
        .match(/[\w$]+/g)
        ?.filter((word) => !["as", "type"].includes(word)) ?? []
    );
  if (ts.isVariableStatement(node))
    return node.declarationList.declarations.flatMap(({ name }) => name.getText().match(/[\w$]+/g) ?? []);
  const owner = /^([\w$]+)\./.exec(assignmentIn(node)?.left.getText() ?? "")?.[1];
  return [owner ?? (node as ts.DeclarationStatement).name?.text ?? ""];
}

function isCode(node: ts.ObjectLiteralElementLike): boolean {
  const part = ts.isPropertyAssignment(node) ? node.initializer : node;
  return (
    ts.isShorthandPropertyAssignment(part) || ts.isFunctionLike(part) || ts.isClassLike(part) || ts.isIdentifier(part)
  );
}

function isPrivate(member: ts.ClassElement): boolean {
  return (
    /^[#_]/.test(member.name?.getText() ?? "") || (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) !== 0
  );
}
