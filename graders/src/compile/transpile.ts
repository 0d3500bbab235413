import ts from "typescript";
import type { SourceFile } from "../base/source-file";
import { languageOf } from "../intake/file-names";
import { locatePosition, messageOf } from "./diagnostics";
import type { CompiledModule, SyntaxFault } from "./program";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleDetection: ts.ModuleDetectionKind.Force,
  esModuleInterop: true,
  alwaysStrict: true,
  removeComments: true,
  newLine: ts.NewLineKind.LineFeed,
};

const CURLY_QUOTE = /[‘’‚“”„]/;
const INVALID_CHARACTER = 1127;

export type Transpiled = Omit<CompiledModule, "imports"> & { specifiers: string[] };

/** One file as CommonJS, without looking at types. `text` is the file's text, perhaps with an export added. */
export function transpile(
  source: SourceFile,
  text: string = source.text,
  sourceMap = true,
): Transpiled | { fault: SyntaxFault } {
  if (languageOf(source.path) === "json") return transpileJson(source);
  let awaits = false;
  const adapt: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
    awaits = text.includes("await") && awaitsAtTopLevel(file);
    return text.includes("import.meta") ? replaceImportMeta(file, context) : file;
  };
  const {
    outputText,
    sourceMapText,
    diagnostics = [],
  } = ts.transpileModule(text, {
    fileName: "module.ts",
    compilerOptions: { ...OPTIONS, sourceMap },
    reportDiagnostics: true,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    transformers: { before: [adapt] },
  });
  if (diagnostics.length > 0) return { fault: describe(diagnostics[0], source) };
  const required = outputText.includes("require(") ? ts.preProcessFile(outputText, true, true).importedFiles : [];
  return { source, code: outputText, map: sourceMapText, awaits, specifiers: required.map(({ fileName }) => fileName) };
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

function describe(diagnostic: ts.Diagnostic, source: SourceFile): SyntaxFault {
  const location = locatePosition(source, diagnostic.start ?? 0);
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

function awaitsAtTopLevel(node: ts.Node): boolean {
  if (ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier)) return true;
  return !ts.isFunctionLike(node) && ts.forEachChild(node, awaitsAtTopLevel) === true;
}

function replaceImportMeta(file: ts.SourceFile, context: ts.TransformationContext): ts.SourceFile {
  const visit = (node: ts.Node): ts.Node =>
    ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
      ? ts.factory.createIdentifier("__importMeta")
      : ts.visitEachChild(node, visit, context);
  return ts.visitEachChild(file, visit, context);
}
