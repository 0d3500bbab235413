import ts from "typescript";
import type { SourceFile } from "../base/source-file";
import { languageOf, stemOf } from "../intake/file-names";
import { resolveImport } from "../intake/resolve-import";
import { CONSOLE, LANGUAGE, LIB, NODE_INDEX, readDeclarations } from "./declarations";

// The compiler sees a file system made of these two parts and the declarations, so no import, reference or message can
// reach a real file other than TypeScript's and Node's declarations.
const SUBMISSION = "/submission/";
const RUBRIC = "/rubric/";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  // Node 20 runs the `v` flag of a regular expression.
  target: ts.ScriptTarget.ES2024,
  lib: [LANGUAGE],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  esModuleInterop: true,
  resolveJsonModule: true,
  libReplacement: false,
  noEmit: true,
};

const declarations = new Map<string, ts.SourceFile | undefined>();

export interface TypeCheckRequest {
  files: SourceFile[];
  /** With its export added, if that was needed. */
  entry: SourceFile;
  /** The assignment's other files, written or provided, by the names that a signature file imports them under. */
  others?: Map<string, SourceFile>;
  /** The rubric's signature files. Any import of theirs that is not in `others` means the entry. */
  signatures: SourceFile[];
}

/** A submission as the type checker sees it. */
export class TypeCheck {
  readonly program: ts.Program;
  private readonly sources = new Map<string, SourceFile>();

  constructor(
    private readonly request: TypeCheckRequest,
    readonly withNode: boolean,
  ) {
    for (const file of [...request.files, request.entry]) this.sources.set(virtualPath(file), file);
    const roots = [
      ...[request.entry, ...(request.others?.values() ?? [])].map(virtualPath),
      ...request.signatures.map(({ path }) => RUBRIC + path),
    ];
    this.program = ts.createProgram([withNode ? NODE_INDEX : CONSOLE, ...roots], OPTIONS, this.host());
  }

  /** The student's files, and those that they need. */
  studentFiles(): ts.SourceFile[] {
    return this.program.getSourceFiles().filter(({ fileName }) => this.sources.has(fileName));
  }

  entryFile(): ts.SourceFile {
    return this.program.getSourceFile(virtualPath(this.request.entry)) as ts.SourceFile;
  }

  signatureFile(path: string): ts.SourceFile {
    return this.program.getSourceFile(RUBRIC + path) as ts.SourceFile;
  }

  sourceOf(file: ts.SourceFile | undefined): SourceFile | undefined {
    return file && this.sources.get(file.fileName);
  }

  errorsIn(file: ts.SourceFile): ts.Diagnostic[] {
    const all = [...this.program.getSyntacticDiagnostics(file), ...this.program.getSemanticDiagnostics(file)];
    return all.filter(({ category }) => category === ts.DiagnosticCategory.Error);
  }

  private host(): ts.CompilerHost {
    return {
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      getSourceFile: (path, options) => this.parse(path, options),
      getDefaultLibLocation: () => LIB,
      getDefaultLibFileName: () => LIB + LANGUAGE,
      getCurrentDirectory: () => "/",
      getCanonicalFileName: (path) => path,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
      writeFile: () => {},
      fileExists: () => false,
      readFile: () => undefined,
      resolveModuleNameLiterals: (literals, from) =>
        literals.map(({ text }) => ({ resolvedModule: this.resolve(text, from) })),
      resolveTypeReferenceDirectiveReferences: (references) =>
        references.map((reference) => {
          const isNode = (typeof reference === "string" ? reference : reference.fileName) === "node";
          return {
            resolvedTypeReferenceDirective:
              isNode && this.withNode ? { primary: true, resolvedFileName: NODE_INDEX } : undefined,
          };
        }),
    };
  }

  private resolve(specifier: string, from: string): ts.ResolvedModuleFull | undefined {
    const importer = this.sources.get(from);
    const found = from.startsWith(RUBRIC)
      ? (this.request.others?.get(stemOf(specifier)) ?? this.request.entry)
      : importer && resolveImport(this.request.files, importer.path, specifier);
    if (!found) return undefined;
    const resolvedFileName = virtualPath(found);
    return { resolvedFileName, extension: /\.d\.ts$|\.\w+$/.exec(resolvedFileName)?.[0] ?? "" };
  }

  private parse(path: string, options: ts.ScriptTarget | ts.CreateSourceFileOptions): ts.SourceFile | undefined {
    const own = this.sources.get(path) ?? this.request.signatures.find((signature) => RUBRIC + signature.path === path);
    if (own) return ts.createSourceFile(path, withoutSuppressions(own.text), options);
    if (!declarations.has(path)) {
      const text = readDeclarations(path);
      if (text === undefined) return undefined;
      declarations.set(path, ts.createSourceFile(path, text, options));
    }
    return declarations.get(path);
  }
}

function virtualPath({ path }: SourceFile): string {
  const ending = `.${languageOf(path) ?? "ts"}`;
  return SUBMISSION + path + (path.endsWith(ending) ? "" : ending);
}

/** Positions stay as they were. `no-default-lib` would turn off checking too. */
function withoutSuppressions(text: string): string {
  return text.replace(/@ts-(?=nocheck|ignore|expect-error)|no-(?=default-lib)/gi, (start) => start.replace("-", "_"));
}
