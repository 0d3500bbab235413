import ts from "typescript";
import { nodesOf, type Reading } from "./reading";
import { swallowedCost } from "./swallowed-code";

/** Indenting shows where a block ends more surely than spacing shows where a bracket does. */
const INDENT_WEIGHT = 2;
const TAB_WIDTH = 4;
const ODD_SPACING =
  /[([] | [)\],;]|\.\w+ \[|,[^\s)\]}]|, *[)\]]| {2}|[\w)]\{|\}\w|\)\(|[\w:]["'`]~|[\w~]["'`]{2}| =["'`]|~["'`]\[/g;

/**
 * How far a reading of the file is from what its indenting and spacing show. Only differences between two readings of
 * one file mean anything: a habit of the student's own counts the same in both.
 */
export function layoutCost(reading: Reading): number {
  const { tree, code, text } = reading;
  const nodes = nodesOf(tree);
  const spacing = code.split("\n").reduce((sum, line) => sum + (line.trim().match(ODD_SPACING)?.length ?? 0), 0);
  const simple = nodes.filter(isSimpleStatement);
  const bare = simple.filter(({ end }) => text[end - 1] !== ";").length;
  const odd = nodes.filter(
    (node) =>
      isNeedless(node) ||
      isPaddedOnOneSide(node, reading) ||
      operatorsOf(node).some((each) => isLopsided(each, reading)),
  );
  const small = spacing + swallowedCost(reading, nodes) + odd.length + Math.min(bare, simple.length - bare);
  return INDENT_WEIGHT * indentCost(reading, nodes) + small;
}

/**
 * Brackets and quotes that nobody would type: around a lone name, a member's name or a whole statement, or a block or
 * semicolon that belongs to nothing.
 */
function isNeedless(node: ts.Node): boolean {
  if (ts.isEmptyStatement(node)) return true;
  if (ts.isBlock(node) || ts.isSourceFile(node)) return node.statements.some(ts.isBlock);
  if (ts.isCaseOrDefaultClause(node)) return node.statements.slice(1).some(ts.isBlock);
  if (ts.isClassElement(node)) return node.name !== undefined && !ts.isMemberName(node.name);
  if (ts.isPropertySignature(node)) return !node.type;
  if (ts.isTypeLiteralNode(node)) return node.members.length === 0;
  if (ts.isLiteralTypeNode(node))
    return ts.isStringLiteral(node.literal) && /\b(number|string|boolean|void|unknown)\b/.test(node.literal.text);
  if (ts.isExpressionStatement(node))
    return ts.isArrayLiteralExpression(node.expression) || ts.isStringLiteralLike(node.expression);
  if (ts.isObjectLiteralExpression(node))
    return node.properties.length === 1 && ts.isShorthandPropertyAssignment(node.properties[0]);
  if (ts.isParenthesizedTypeNode(node)) return ts.isToken(node.type);
  if (!ts.isParenthesizedExpression(node)) return false;
  return ts.isToken(node.expression) || ts.isPropertyAccessExpression(node.expression);
}

function operatorsOf(node: ts.Node): ts.Node[] {
  if (ts.isConditionalExpression(node)) return [node.questionToken, node.colonToken];
  return ts.isBinaryExpression(node) ? [node.operatorToken] : [];
}

function isLopsided(operator: ts.Node, { text }: Reading): boolean {
  return /\s/.test(text[operator.pos]) !== /\s/.test(text[operator.end]);
}

/** As in `{ 13: "King "}`, where a quote has taken the brace's space. */
function isPaddedOnOneSide(node: ts.Node, { text }: Reading): boolean {
  if (!ts.isObjectLiteralExpression(node) || node.properties.length === 0) return false;
  return text[node.properties.pos] === " " && /["'`]/.test(text[node.end - 2]);
}

function isSimpleStatement(node: ts.Node): boolean {
  return (
    ts.isExpressionStatement(node) ||
    ts.isVariableStatement(node) ||
    ts.isReturnStatement(node) ||
    ts.isThrowStatement(node)
  );
}

function indentCost({ tree, code }: Reading, nodes: ts.Node[]): number {
  const before = (position: number): string => code.slice(code.lastIndexOf("\n", position - 1) + 1, position);
  const startsLine = (position: number): boolean => before(position).trim() === "";
  const indentAt = (position: number): number =>
    (/^\s*/.exec(before(position))?.[0] ?? "").replaceAll("\t", " ".repeat(TAB_WIDTH)).length;

  if (!/^[ \t]+\S/m.test(code)) return 0;

  /** A block's brace may follow a heading of several lines, and lines up with the first. */
  const headings = new Map<ts.Node, ts.Node>();
  let cost = 0;
  for (const node of nodes) {
    if (!ts.isBlock(node) && !ts.isSourceFile(node))
      ts.forEachChild(node, (child) => void (ts.isBlock(child) && headings.set(child, node)));
    const body = ts.isIfStatement(node) ? node.thenStatement : ts.isIterationStatement(node, false) && node.statement;
    if (body && !ts.isBlock(body) && startsLine(body.getStart(tree)))
      cost += Number(indentAt(body.getStart(tree)) <= indentAt(node.getStart(tree)));
    const items = itemsOf(node);
    if (!items) continue;
    const isFile = ts.isSourceFile(node);
    const outer = isFile ? -1 : Math.min(indentAt((headings.get(node) ?? node).getStart(tree)), indentAt(items.pos));
    const indents = items
      .map((item) => item.getStart(tree))
      .filter(startsLine)
      .map(indentAt);
    cost += indents.filter((indent) => indent <= outer || indent !== indents[0]).length;
    const closer = node.end - 1;
    if (!isFile && "})]".includes(code[closer]) && startsLine(closer))
      cost += Number(indentAt(closer) !== outer && indentAt(closer) !== indentAt(items.pos));
  }
  return cost;
}

function itemsOf(node: ts.Node): ts.NodeArray<ts.Node> | undefined {
  if (ts.isSourceFile(node) || ts.isBlock(node) || ts.isModuleBlock(node)) return node.statements;
  if (
    ts.isClassLike(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isTypeLiteralNode(node)
  )
    return node.members;
  if (ts.isCaseBlock(node)) return node.clauses;
  if (ts.isObjectLiteralExpression(node)) return node.properties;
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  return ts.isCallOrNewExpression(node) ? node.arguments : undefined;
}
