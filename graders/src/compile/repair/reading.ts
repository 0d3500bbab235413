import ts from "typescript";

/** A text as the parser reads it, errors and all. */
export interface Reading {
  text: string;
  tree: ts.SourceFile;
  /** Where each syntax error starts, in order. */
  errors: number[];
  /** The text with spaces for its comments, and `~` for whatever is inside a string or a regular expression. */
  code: string;
}

export const BRACKETS = ["{}", "()", "[]"] as const;

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g;

export function parse(text: string): Omit<Reading, "code"> {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const tree = ts.createSourceFile("module.ts", text, options);
  // A program would give the same list, at many times the cost.
  const { parseDiagnostics } = tree as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] };
  return { text, tree, errors: parseDiagnostics.map(({ start }) => start).sort((a, b) => a - b) };
}

export function withCode(parsed: Omit<Reading, "code">): Reading {
  const { text, tree } = parsed;
  let code = "";
  for (const node of nodesOf(tree)) {
    const isPart = ts.isTemplateHead(node) || ts.isTemplateMiddle(node);
    if (!(isPart || ts.isTemplateTail(node) || ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node)))
      continue;
    // A string that is never closed has run on over code, whose brackets still count.
    if (node.isUnterminated) continue;
    const [start, end] = [node.getStart(tree) + 1, node.end - (isPart ? 2 : 1)];
    if (start >= code.length && end > start)
      code += text.slice(code.length, start) + filled(text.slice(start, end), "~");
  }
  code = (code + text.slice(code.length)).replace(STRING_OR_COMMENT, (found, string) =>
    string ? found[0] + filled(found.slice(1, -1), "~") + found[0] : filled(found, " "),
  );
  return { ...parsed, code };
}

const filled = (text: string, filler: string): string => text.replace(/[^\n]/g, filler);

/** Parents come before their children, and siblings in the order of the text. */
export function nodesOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

/** How many more of a pair's openers than of its closers the code has. */
export function surplus(code: string, [open, close]: string): number {
  return code.split(open).length - code.split(close).length;
}

/** The same for two texts that differ only in comments, spacing, the sort of quote and brackets that change nothing. */
export function meaningOf(node: ts.Node): string {
  if (ts.isParenthesizedExpression(node)) return meaningOf(node.expression);
  const parts = [ts.isSourceFile(node) ? "" : JSON.stringify((node as ts.Identifier).text)];
  ts.forEachChild(node, (child) => void parts.push(meaningOf(child)));
  return `${ts.isStringLiteralLike(node) ? ts.SyntaxKind.StringLiteral : node.kind}(${parts})`;
}
