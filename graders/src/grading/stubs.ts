import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { submissionImports } from "../compile/suite";
import { isNamedAfter } from "../intake/file-names";
import { resolveImport } from "../intake/resolve-import";
import { bareCode, relativeImportsIn, withoutComments } from "../intake/source-text";
import type { Work } from "./gather";
import type { Bench, SuiteResult } from "./run-checks";

export const NOT_HANDED_IN = { failure: { message: "The file under test was not handed in." } };

const ONLY_EXPORTS = /^(?:export(?:type)?(?:\*(?:as[\w$]+)?|\{[^}]*\})from"[^"]*")+$/;

/**
 * The files that students write and that a Jest file imports. It is followed through those that are provided, and
 * through any of `stubs` that only exports others again.
 */
function writtenFor({ assignment }: Bench, { compiled }: Bench["suites"][number], stubs: string[]): string[] {
  const files = assignment.files.map(({ path, stub = "" }) => ({ path, text: stub }));
  const written = files.filter(({ path, text }) => !stubs.includes(path) || !ONLY_EXPORTS.test(bareCode(text)));
  const all = [...assignment.provided, ...files];
  const names = submissionImports(compiled);
  const reached = new Set(all.filter(({ path }) => names.includes(path)));
  for (const from of reached) {
    const specifiers = written.includes(from) ? [] : relativeImportsIn(from.text);
    for (const file of specifiers.flatMap((name) => resolveImport(all, from.path, name) ?? [])) reached.add(file);
  }
  return written.filter((file) => reached.has(file)).map(({ path }) => path);
}

/** Whether, of the files that students write, a Jest file imports some of `names` and no other. */
export function importsOnly(bench: Bench, suite: Bench["suites"][number], names: string[]): boolean {
  const written = writtenFor(bench, suite, names);
  return written.length > 0 && written.every((name) => names.includes(name));
}

/** An imported test may pass on the stub, as it does under Jest. Staff decide whether such points stand. */
export function stubNotes(bench: Bench, runs: SuiteResult[], { untouched, paths }: Work): Note[] {
  const earning = bench.suites.filter(
    (suite, at) =>
      suite.name &&
      importsOnly(bench, suite, untouched) &&
      [...runs[at].outcomes.values()].some(({ failure }) => !failure),
  );
  const imported = earning.flatMap((suite) => writtenFor(bench, suite, untouched));
  const names = untouched.filter((name) => imported.includes(name)).map((name) => paths.get(name));
  const message = `Some points come from the stub as it was handed out, unchanged: ${names.join(", ")}.`;
  return names.length > 0 ? [{ level: "review", message }] : [];
}

/** A provided file that only joins others replaces the student's copy, which may be where they wrote their work. */
export function workInIndex(provided: SourceFile, handedIn: SourceFile[]): Note[] {
  const hasCode = ({ text }: SourceFile): boolean => /\b(?:function|class)\b|=>/.test(withoutComments(text));
  if (hasCode(provided) || relativeImportsIn(provided.text).length === 0) return [];
  return handedIn
    .filter((file) => isNamedAfter(file.path, provided.path) && hasCode(file))
    .map(({ path }) => ({
      level: "review",
      message: `The code in ${path} was not run, because the course provides that file.`,
    }));
}
