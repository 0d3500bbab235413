import { basename, dirname, relative, resolve, sep } from "node:path";
import { InputError } from "../base/input-error";
import type { SourceFile } from "../base/source-file";
import type { Assignment } from "../kit/assignment";
import { kindAt, withoutEnding } from "../kit/import-rules";
import { subjectOf } from "./criteria";
import { SUITE_LIMITS } from "./limits";
import { looksLikeModel, sharedErrors, studentFilesOf } from "./sort-imports";
import { readText, suiteFiles } from "./suite-files";

export interface SuiteOptions {
  runSkipped?: boolean;
  /** The imported files that students write, where that cannot be told. */
  studentFile?: string[];
}

const MOST_NAMED = 3;

/** An assignment made on the spot from some Jest files. */
export function suiteAssignment(given: string[], { runSkipped, studentFile = [] }: SuiteOptions = {}): Assignment {
  const absent = given.find((path) => kindAt(path) !== "file");
  if (absent !== undefined) throw new InputError(`--suite must name a Jest file, and ${absent} is not a file.`);
  const paths = [...new Set(given.map((path) => resolve(path)))].sort();
  const written = [...new Set(paths.flatMap((path) => requireStudentFiles(path, studentFile)))];
  refuseUnimported(studentFile, written);
  const root = commonFolder(paths);
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const rulesFor = (files: string[]): Assignment["rules"] => ({
    files: Object.fromEntries(files.map((path) => [withoutEnding(path), nameOf(path)])),
    folders: [],
  });
  const { modules } = suiteFiles(paths, rulesFor(written));
  const provided = sharedErrors(modules, written);
  const spare = [...suiteFiles(written, rulesFor(written)).modules.keys()].filter(
    (path) => modules.has(path) && !looksLikeModel(nameOf(path)),
  );
  const sourceOf = (path: string): SourceFile => ({ path: nameOf(path), text: readText(path) });
  const subjects = [...new Set(paths.map(subjectOf))];
  const id = subjects.length > MOST_NAMED ? basename(root) : subjects.join("-");
  const title = paths.length === 1 ? basename(paths[0]) : id;
  return {
    rubric: { schemaVersion: 1, id, title, runSkipped, files: written.map(nameOf), limits: SUITE_LIMITS, criteria: [] },
    root,
    files: written.map((path) => ({ path: nameOf(path) })),
    fileName: basename(written[0]),
    stub: undefined,
    provided: provided.map(sourceOf),
    spare: spare.map(sourceOf),
    suites: paths.map((path) => ({ path, visibility: "public", name: nameOf(path) })),
    rules: rulesFor([...written, ...provided]),
  };
}

function requireStudentFiles(test: string, named: string[]): string[] {
  const files = studentFilesOf(test, named);
  if (files.length > 0) return files;
  throw importsNothing(basename(test));
}

export function importsNothing(test: string): InputError {
  return new InputError(
    `${test} imports no file that students write. If it does, name it with --student-file. Otherwise add an import or require: code that tests reach as globals, through eval or as a program cannot be graded.`,
  );
}

export function refuseUnimported(named: string[], written: string[]): void {
  const stray = named.find((file) => !written.map(withoutEnding).includes(withoutEnding(resolve(file))));
  if (stray !== undefined) throw new InputError(`--student-file names ${stray}, which no test imports.`);
}

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0]);
  while (paths.some((path) => relative(folder, path).startsWith(`..${sep}`))) folder = dirname(folder);
  return folder;
}
