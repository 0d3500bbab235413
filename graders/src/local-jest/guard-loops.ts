import ts from "typescript";

/** The global through which compiled code reaches the test environment. */
export const GUARD = "__rollcall";

/** Makes each loop report to the guard as it grows long. Every line keeps its number. */
export function guardLoops(text: string): string {
  const file = ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);
  let guarded = "";
  let copied = 0;
  const insert = (position: number, code: string): void => {
    guarded += text.slice(copied, position) + code;
    copied = position;
  };
  const visit = (node: ts.Node): void => {
    const { parent } = node;
    const isBody = ts.isIterationStatement(parent, false) && parent.statement === node;
    // A label must stay next to its loop.
    const isLoop = ts.isIterationStatement(node, true) && !ts.isLabeledStatement(parent);
    if (isBody) insert(node.getStart(), `{${turn(file.getLineAndCharacterOfPosition(parent.getStart()).line + 1)}`);
    if (isLoop) insert(node.getStart(), "{let __turns=0,__since;");
    ts.forEachChild(node, visit);
    if (isLoop) insert(node.end, "}");
    if (isBody) insert(node.end, "}");
  };
  ts.forEachChild(file, visit);
  return guarded + text.slice(copied);
}

/** Reports at turn 64, 128 and so on up to 1,024, and at every 1,024th after that. */
function turn(line: number): string {
  return `if(++__turns>63&&!(__turns&(__turns-1)&1023))__since=${GUARD}.turn(__filename,${line},__since);`;
}
