import ts from "typescript";
import type { SourceFile } from "../base/source-file";
import { languageOf } from "../intake/file-names";
import { locatePosition } from "./diagnostics";
import type { CompiledModule, SyntaxFault } from "./program";
import { firstFault, holdsTypes } from "./syntax-faults";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  esModuleInterop: true,
  removeComments: true,
  newLine: ts.NewLineKind.LineFeed,
};

export type Transpiled = Omit<CompiledModule, "imports"> & { specifiers: string[] };

/**
 * One file as CommonJS, without looking at types. As under Jest, JavaScript is strict only if it is a module or asks.
 * `text` is the file's text, perhaps with an export added. With `forgiveEnding`, a `.js` file that has type annotations
 * is read as the TypeScript that it is.
 */
export function transpile(
  source: SourceFile,
  text: string = source.text,
  sourceMap = true,
  forgiveEnding = false,
): Transpiled | { fault: SyntaxFault } {
  const language = languageOf(source.path);
  if (language === "json") return transpileJson(source);
  let emitted = emit(source, language ?? "ts", text, sourceMap);
  if (forgiveEnding && holdsTypes(emitted.diagnostics)) emitted = emit(source, "ts", text, sourceMap);
  const { outputText, sourceMapText, diagnostics, tree, sloppy } = emitted;
  const fault = firstFault(source, tree, diagnostics, sloppy);
  if (fault) return { fault };
  // The code becomes the body of a function. Lines and columns stay where the source map has them.
  let code = outputText.replace(/^#!/, "//");
  if (sloppy) code = code.replace(/^(\/\/.*\n)?"use strict";/, "$1");
  const required = code.includes("require(") ? ts.preProcessFile(code, true, true).importedFiles : [];
  const awaits = tree.text.includes("await") && awaitsAtTopLevel(tree);
  return { source, code, map: sourceMapText, awaits, specifiers: required.map(({ fileName }) => fileName) };
}

function emit(
  source: SourceFile,
  language: "ts" | "js",
  text: string,
  sourceMap: boolean,
): ts.TranspileOutput & { diagnostics: ts.Diagnostic[]; tree: ts.SourceFile; sloppy: boolean } {
  let tree!: ts.SourceFile;
  const adapt: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
    tree = file;
    return text.includes("meta") ? withoutImportMeta(file, context) : file;
  };
  const output = ts.transpileModule(text, {
    fileName: `module.${language}`,
    compilerOptions: {
      ...OPTIONS,
      sourceMap,
      alwaysStrict: language === "ts",
      // Only a module may await at its top level, but CommonJS must not be marked as one.
      moduleDetection: /^await\b/m.test(text) ? ts.ModuleDetectionKind.Force : ts.ModuleDetectionKind.Legacy,
    },
    reportDiagnostics: true,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    transformers: { before: [adapt] },
  });
  const sloppy = language === "js" && !tree.statements.some((statement) => makesStrict(statement, tree, source));
  return { ...output, diagnostics: output.diagnostics ?? [], tree, sloppy };
}

/** An export that was added past the end of the source does not count. */
function makesStrict(statement: ts.Statement, tree: ts.SourceFile, source: SourceFile): boolean {
  return (
    statement.getStart(tree) < source.text.length &&
    /^(import\b(?!\s*\()|export\b|["']use strict["'])/.test(statement.getText(tree))
  );
}

function transpileJson(source: SourceFile): Transpiled | { fault: SyntaxFault } {
  try {
    JSON.parse(source.text);
  } catch {
    const { error } = ts.parseConfigFileTextToJson("data.json", source.text);
    return { fault: { message: "This is not valid JSON.", location: locatePosition(source, error?.start ?? 0) } };
  }
  return {
    source,
    code: `module.exports = JSON.parse(${JSON.stringify(source.text)});`,
    awaits: false,
    specifiers: [],
  };
}

function awaitsAtTopLevel(node: ts.Node): boolean {
  if (ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier)) return true;
  if (ts.isVariableDeclarationList(node) && (node.flags & ts.NodeFlags.AwaitUsing) === ts.NodeFlags.AwaitUsing)
    return true;
  return !ts.isFunctionLike(node) && ts.forEachChild(node, awaitsAtTopLevel) === true;
}

/** A module's own `require` would hide the one that its compiled imports call, and does the same job. */
const OWN_REQUIRE = /^(const|let|var)\s+require\s*=\s*[\w.]*createRequire\([^()]*\);?$/;

function withoutImportMeta(file: ts.SourceFile, context: ts.TransformationContext): ts.SourceFile {
  const visit = (node: ts.Node): ts.Node | undefined => {
    if (ts.isVariableStatement(node) && OWN_REQUIRE.test(node.getText(file))) return undefined;
    return ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
      ? ts.factory.createIdentifier("__importMeta")
      : ts.visitEachChild(node, visit, context);
  };
  return ts.visitEachChild(file, visit, context);
}
