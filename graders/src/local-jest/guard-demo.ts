import ts from "typescript";
import { classSparer } from "../compile/spare-class";
import { isOutside, readTopLevel } from "../compile/top-level";
import { GUARD } from "./guard-loops";

/** As in the grader, code that only tries the class out cannot fail the class. Every line keeps its number. */
export function guardDemo(text: string, exportName: string): string {
  const file = ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);
  const statements = readTopLevel([file], exportName);
  if (!statements.some(({ role }) => role === "class")) return text;
  const spare = classSparer(statements);
  const outside = statements.filter(isOutside);
  return [...new Set(outside.map(({ node }) => node))].reduceRight((result, node) => {
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const report = `${GUARD}.demoFailed(__filename,${line},__error)`;
    const body = bodyOf(node, report);
    const code = body ? `;try{${body}}catch(__error){${report}}` : node.getText();
    return result.slice(0, node.getStart()) + spare(code) + result.slice(node.end);
  }, text);
}

/** Undefined for a declaration that cannot stand in a block. */
function bodyOf(node: ts.Statement, report: string): string | undefined {
  const code = node.getText();
  if (ts.isExpressionStatement(node))
    return `${GUARD}.whenRejected((${node.expression.getText()}),(__error)=>${report})${code.slice(node.expression.getWidth())}`;
  if (ts.isVariableStatement(node)) return /^(?:const|let|var)\b/.test(code) ? code.replace(/^\w+/, "var") : undefined;
  const isControl = ts.isIterationStatement(node, true) || ts.isIfStatement(node) || ts.isSwitchStatement(node);
  return isControl || ts.isBlock(node) || ts.isTryStatement(node) || ts.isThrowStatement(node) ? code : undefined;
}
