import type TypeScript from "typescript";
import type { SourceFile } from "../base/source-file";

/** Loaded on first use: it takes longer than all else in a command that compares nothing. */
let ts: typeof TypeScript;

export interface Token {
  text: string;
  /** Counted from 1. */
  line: number;
}

/**
 * A file's code as TypeScript parses it, without all that a disguise changes: comments, layout, optional punctuation,
 * types, modifiers, the wording of strings and the names that the file itself declares.
 */
export function tokensOf({ text }: SourceFile): Token[] {
  ts ??= require("typescript");
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const tree = ts.createSourceFile("module.ts", text, options);
  const declared = { member: new Set<string>(), variable: new Set<string>() };
  const found: { node: TypeScript.Node; role: keyof typeof declared }[] = [];
  // A loop, not recursion: a chain of a thousand `+` parses, and must not overflow the stack here.
  const waiting: [node: TypeScript.Node, parent: TypeScript.Node][] = tree.statements.map((node) => [node, tree]);
  waiting.reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [node, parent] = next;
    if (isLeftOut(node)) continue;
    const isName = (parent as TypeScript.NamedDeclaration).name === node;
    const isMember = ts.isClassElement(parent) || ts.isObjectLiteralElement(parent) || ts.isEnumMember(parent);
    const role = isName && (isMember || ts.isPropertyAccessExpression(parent)) ? "member" : "variable";
    if (ts.isMemberName(node) && isName && !ts.isPropertyAccessExpression(parent)) {
      declared[role].add(node.text);
      if (ts.isShorthandPropertyAssignment(parent) || (ts.isParameter(parent) && parent.modifiers))
        declared.member.add(node.text);
    }
    if (!ts.isParenthesizedExpression(node) && !ts.isBlock(node)) found.push({ node, role });
    const children: TypeScript.Node[] = [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) waiting.push([child, node]);
  }
  return found.map(({ node, role }) => ({
    text: ts.isMemberName(node) ? (declared[role].has(node.text) ? "name" : node.text) : kindOf(node),
    line: tree.getLineAndCharacterOfPosition(node.getStart(tree)).line + 1,
  }));
}

function isLeftOut(node: TypeScript.Node): boolean {
  return (
    ts.isTypeNode(node) ||
    ts.isModifier(node) ||
    ts.isImportDeclaration(node) ||
    ts.isEmptyStatement(node) ||
    ts.isSemicolonClassElement(node)
  );
}

function kindOf(node: TypeScript.Node): string {
  if (ts.isNumericLiteral(node) || ts.isRegularExpressionLiteral(node)) return node.text;
  return `<${ts.isStringLiteralLike(node) ? ts.SyntaxKind.StringLiteral : node.kind}>`;
}
