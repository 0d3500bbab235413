import { posix } from "node:path";
import type { SourceFile } from "../base/source-file";
import type { PublicExport } from "../compile/public-exports";
import { folderOf, isNamedAfter, withoutSourceEnding } from "../intake/file-names";
import { namesFile, resolveImport } from "../intake/resolve-import";
import { bindingsOf, classesIn, relativeImportsIn } from "../intake/source-text";

type Tested = Pick<PublicExport, "file" | "name">;

interface Import {
  from: SourceFile;
  specifier: string;
  /** Absent if it is the solution's, or was not handed in. */
  target?: SourceFile;
}

/**
 * The files with which a student's tests run. An import that names a file of the solution's gets that one. Where none
 * does, the student's own version under another name leads to it, and need not even compile.
 */
export function withoutOwnVersions(all: SourceFile[], tests: string, exports: Tested[]): SourceFile[] {
  const stems = [...new Set(exports.map(({ file }) => file))];
  let files = all;
  for (const stem of stems) {
    const imports = importsFrom(tests, files, stems);
    // Beside the real thing, a second version may be a model to compare it with.
    if (imports.some(({ specifier }) => namesFile(specifier, stem))) continue;
    const names = exports.filter(({ file }) => file === stem).map(({ name }) => name);
    const versions = new Set(imports.filter((each) => isVersion(each, names)).map(pathOf));
    const [path] = versions;
    if (versions.size !== 1 || path === tests) continue;
    if (!imports.every((each) => pathOf(each) !== path || takesOnly(each, names))) continue;
    const text = `module.exports = require(${JSON.stringify(`./${stem}`)});`;
    files = [...files.filter((file) => file.path !== path), { path, text }];
  }
  return files;
}

function importsFrom(tests: string, files: SourceFile[], stems: string[]): Import[] {
  const imports: Import[] = [];
  const reached = new Set(files.filter(({ path }) => path === tests));
  for (const from of reached) {
    for (const specifier of relativeImportsIn(from.text)) {
      const isSolutions = stems.some((stem) => namesFile(specifier, stem));
      const target = isSolutions ? undefined : resolveImport(files, from.path, specifier);
      imports.push({ from, specifier, target });
      if (target) reached.add(target);
    }
  }
  return imports;
}

function pathOf({ from, specifier, target }: Import): string {
  const written = specifier.replaceAll("\\", "/");
  const index = /(?:^|\/)\.{0,2}$/.test(written) ? "index" : "";
  return target?.path ?? `${withoutSourceEnding(posix.join(folderOf(from.path), written, index))}.ts`;
}

function isVersion({ from, specifier, target }: Import, names: string[]): boolean {
  if (target) return names.some((name) => classesIn(target.text).includes(name));
  return (
    names.some((name) => isNamedAfter(`${withoutSourceEnding(specifier)}.ts`, `${name}.ts`)) ||
    bindingsOf(from.text, specifier).some(({ name, local }) => names.includes(name === "default" ? local : name))
  );
}

/** Whether the solution has all that is taken from the file. Tests that use more of it would fail for no fault. */
function takesOnly({ from, specifier, target }: Import, names: string[]): boolean {
  const holds = (pattern: string): boolean => new RegExp(pattern).test(target?.text ?? "");
  return bindingsOf(from.text, specifier).every(({ name, local }) => {
    if (name === "default") return !target || holds(`export\\s+default\\s+(?:class\\s+)?(?:${names.join("|")})\\b`);
    if (name !== "*") return names.includes(name) || holds(`\\b(?:type|interface)\\s+${name}\\b`);
    const members = [...from.text.matchAll(/([\w$]+)\.([\w$]+)/g)].filter(([, owner]) => owner === local);
    return members.every(([, , member]) => names.includes(member));
  });
}
