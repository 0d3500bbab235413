import ts from "typescript";

const MODULE_MOCKS =
  "mock doMock unmock dontMock deepUnmock setMock unstable_mockModule requireActual requireMock createMockFromModule " +
  "enableAutomock resetModules isolateModules isolateModulesAsync";
const SNAPSHOT_MATCHER = /^to(Match|ThrowErrorMatching)(Inline)?Snapshot$/;
const DOM = /^(?:document|window|HTML\w*Element|DOMParser)$/;
const DOM_PACKAGE = /^(?:jsdom|happy-dom|enzyme|@testing-library\/|react-dom)/;
const MAY_BE_UNSUPPORTED = /jest\s*\.|Snapshot|document|window|HTML|DOM|dom\b|enzyme|@testing-library/;

const RUNS_LATER = /^(?:[xf]?(?:test|it)|(?:before|after)(?:Each|All))\b/;

export interface Unsupported {
  what: string;
  line: number;
  /** It fails only the tests that reach it. */
  isLocal: boolean;
}

/** What in a Jest file or its helper cannot work, whatever the student's code does. */
export function unsupportedIn(text: string): Unsupported[] {
  if (!MAY_BE_UNSUPPORTED.test(text)) return [];
  const file = ts.createSourceFile("suite.ts", text, ts.ScriptTarget.Latest, true);
  // The file may make a stand-in of its own, or ask first whether there is one.
  const isOwn = (name: string): boolean =>
    new RegExp(
      `(?:\\b(?:const|let|var|function|class|typeof|as)\\s+|\\bglobal(?:This)?\\b.{0,20})${name}\\b|[({,]\\s*${name}\\s*[,})=:]|\\b${name}\\s*=>`,
    ).test(text);
  const describe = (node: ts.Node): string | undefined => {
    if (ts.isStringLiteral(node) && DOM_PACKAGE.test(node.text) && isImported(node)) return `a DOM (${node.text})`;
    if (!ts.isPropertyAccessExpression(node)) return undefined;
    const { expression, name } = node;
    if (SNAPSHOT_MATCHER.test(name.text)) return `snapshots (${name.text})`;
    const on = ts.isIdentifier(expression) ? expression.text : "";
    if (on === "jest" && MODULE_MOCKS.split(" ").includes(name.text)) return `module mocks (jest.${name.text})`;
    return DOM.test(on) && !isOwn(on) ? `a DOM (${on}.${name.text})` : undefined;
  };
  const found: Unsupported[] = [];
  const visit = (node: ts.Node): void => {
    const what = describe(node);
    const isLocal = what?.startsWith("a DOM") === true && ts.findAncestor(node, runsLater) !== undefined;
    if (what) found.push({ what, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1, isLocal });
    else ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

/** A test, a hook, or a function that is no callback. */
function runsLater(node: ts.Node): boolean {
  if (!ts.isFunctionLike(node)) return false;
  return !ts.isCallExpression(node.parent) || RUNS_LATER.test(node.parent.expression.getText());
}

function isImported({ parent }: ts.Node): boolean {
  return ts.isImportDeclaration(parent) || (ts.isCallExpression(parent) && parent.expression.getText() === "require");
}
