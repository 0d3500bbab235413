import ts from "typescript";
import type { SourceFile } from "../base/source-file";
import { locatePosition, messageOf } from "./diagnostics";
import type { SyntaxFault } from "./program";

const CURLY_QUOTE = /[‘’‚“”„]/;
const INVALID_CHARACTER = 1127;
const NO_BODY = 8017;
/** TypeScript's codes for `010`, `08`, `"\01"` and `"\8"`, which JavaScript refuses only in strict mode. */
const STRICT_ONLY = new Set([1121, 1487, 1488, 1489]);

/** Whether a JavaScript file has syntax that only TypeScript has. A missing body alone is more likely a slip. */
export function holdsTypes(diagnostics: ts.Diagnostic[]): boolean {
  return diagnostics.some(({ code }) => code >= 8000 && code < 9000 && code !== NO_BODY);
}

/** The first reason why a file cannot run, in a beginner's words. */
export function firstFault(
  source: SourceFile,
  tree: ts.SourceFile,
  diagnostics: ts.Diagnostic[],
  sloppy: boolean,
): SyntaxFault | undefined {
  const first = diagnostics.find(({ code }) => !(sloppy && STRICT_ONLY.has(code)));
  const fence = tree.text.includes("```") ? fenceIn(tree, tree) : undefined;
  if (fence !== undefined && fence <= (first?.start ?? fence))
    return {
      message: "This line has ```, which marks code in Markdown. It is not part of the code.",
      location: locatePosition(source, fence + 1),
    };
  return first && describe(first, source);
}

/** To the parser a fence is an empty template and the start of another, which holds the code. */
function fenceIn(node: ts.Node, tree: ts.SourceFile): number | undefined {
  if (ts.isNoSubstitutionTemplateLiteral(node) && tree.text.startsWith("```", node.getStart(tree)))
    return node.getStart(tree);
  let found: number | undefined;
  ts.forEachChild(node, (child) => {
    found ??= fenceIn(child, tree);
  });
  return found;
}

function describe(diagnostic: ts.Diagnostic, source: SourceFile): SyntaxFault {
  const location = locatePosition(source, diagnostic.start ?? 0);
  if (diagnostic.code === NO_BODY)
    return { message: "This function has no body. Its code belongs between { and }.", location };
  const character = diagnostic.code === INVALID_CHARACTER ? source.text[diagnostic.start ?? 0] : "";
  const unclosed = /^Unterminated/.test(messageOf(diagnostic)) && CURLY_QUOTE.test(location.text);
  if (CURLY_QUOTE.test(character) || unclosed) {
    return {
      message: "This line has curly quotes, as word processors type them. Code needs straight ones: \" or '.",
      location,
    };
  }
  if (/^\s*(package [\w.]+;|import java\.|public (final )?class )/m.test(source.text)) {
    return { message: `${messageOf(diagnostic)} This file looks like Java, and must be TypeScript.`, location };
  }
  return { message: messageOf(diagnostic), location };
}
