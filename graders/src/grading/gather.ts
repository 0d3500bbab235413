import { posix } from "node:path";
import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { baseName, folderOf, formerStems, languageOf, stemOf } from "../intake/file-names";
import { locate, locateImport } from "../intake/locate";
import { locateTests } from "../intake/locate-tests";
import { resolveImport } from "../intake/resolve-import";
import { bareCode } from "../intake/source-text";
import type { Located, Submission } from "../intake/submission";
import type { Assignment } from "../kit/kit";
import type { Ungraded } from "./prepare";
import { workInIndex } from "./stubs";

/** One assignment's program, as it is to be compiled. */
export interface Work {
  /** The submission's files, with the kit's own in place of those that are provided or were not handed in. */
  files: SourceFile[];
  /** The path in `files` of each file that the assignment names, the first written one first. */
  paths: Map<string, string>;
  /** The first of the student's own files that was found. */
  file: string;
  /** It was found by what it holds alone. */
  guessed?: boolean;
  /** Of the files that students write, those that were not handed in, and those that are still the stub. */
  absent: string[];
  untouched: string[];
  notes: Note[];
}

/** Finds an assignment's files in a submission. `imports` are the names under which its suites import them. */
export function gather(
  submission: Submission,
  assignment: Assignment,
  imports: string[],
): Work | (Ungraded & { file?: string; candidates?: SourceFile[] }) {
  const written = assignment.files.map((file, index) => ({ ...file, located: find(submission, assignment, index) }));
  const notes = distinct(written.flatMap(({ located }) => located.notes));
  const doubts = written.flatMap(({ located }) => (located.kind === "needs-review" ? [located.candidates ?? []] : []));
  if (doubts.length > 0) return { status: "needs-review", notes, candidates: doubts.flat() };
  const found = written.flatMap(({ path, located }) => (located.kind === "found" ? { name: path, ...located } : []));
  if (found.length === 0) {
    const misplaced = assignment.provided.flatMap((provided) => workInIndex(provided, submission.files));
    return { status: misplaced.length > 0 ? "needs-review" : "missing", notes: [...notes, ...misplaced] };
  }

  const [{ name: anchor, file, guessed }] = found;
  const fromAnchor = (name: string): string => `./${posix.relative(folderOf(anchor), name)}`;
  let files = submission.files;
  const placeOf = (name: string): string =>
    posix.join(folderOf(file.path), fromAnchor(name)).replace(/^(?:\.\.\/)+/, "");
  const add = (name: string, text: string): string => {
    const path = placeOf(name);
    files = [...files.filter((other) => other.path !== path), { path, text }];
    return path;
  };

  const paths = new Map<string, string>();
  for (const { path, stub = "", located } of written) {
    paths.set(path, located.kind === "found" ? located.file.path : add(path, stub));
    const isAlone = written.filter((other) => baseName(other.path) === baseName(path)).length === 1;
    const name = path
      .split("/")
      .slice(isAlone ? -1 : -2)
      .join("/");
    if (located.kind !== "found")
      notes.push({ level: "review", message: `Graded without ${name}, so the checks that need it fail.` });
  }
  for (const { path: name, text } of assignment.provided) {
    const isCopy = ({ path }: SourceFile): boolean =>
      formerStems(path).includes(stemOf(name).toLowerCase()) &&
      (languageOf(path) === "json") === (languageOf(name) === "json") &&
      // Any folder may have an index of its own.
      (stemOf(name) !== "index" || posix.dirname(path) === posix.dirname(placeOf(name))) &&
      ![...paths.values()].includes(path);
    const copies = files.filter(isCopy);
    notes.push(...workInIndex({ path: name, text }, copies));
    files = files.filter((other) => !copies.includes(other));
    const path = add(name, text);
    paths.set(name, path);
    files.push(...copies.filter((copy) => copy.path !== path).map((copy) => leadingTo(path, copy.path, text)));
  }
  for (const { path, text } of assignment.spare ?? [])
    if (!files.some((other) => formerStems(other.path).includes(stemOf(path).toLowerCase()))) add(path, text);
  for (const name of imports.filter((name) => !paths.has(name))) {
    const beside = resolveImport(files, file.path, fromAnchor(name));
    const absence: Note = { level: "review", message: `Expected ${fromAnchor(name).slice(2)} beside ${file.path}.` };
    if (!beside) return { status: "needs-review", file: file.path, notes: [...notes, absence] };
    paths.set(name, beside.path);
  }
  const absent = written.filter(({ located }) => located.kind !== "found").map(({ path }) => path);
  const untouched = written
    .filter(({ stub, located }) => stub && located.kind === "found" && bareCode(located.file.text) === bareCode(stub))
    .map(({ path }) => path);
  return { files, paths, file: file.path, guessed, absent, untouched, notes };
}

export function isHandedIn(submission: Submission, assignment: Assignment): boolean {
  return assignment.files.some((_, index) => find(submission, assignment, index).kind !== "missing");
}

function find(
  submission: Submission,
  { rubric, files, provided, courseFiles = [], tested }: Assignment,
  index: number,
): Located {
  const { path, stub } = files[index];
  if (tested) {
    const checks = tested.suites.map(({ name }) => name ?? `tests/${tested.rubric.id}.test.ts`);
    return locateTests(submission, { path, stub, tested: tested.fileName, checks });
  }
  const isClass = rubric.export !== undefined && languageOf(path) === "ts";
  const fileName = baseName(path);
  const beside = [...files, ...provided].map((file) => ({ fileName: baseName(file.path) }));
  const others = [...courseFiles, ...beside].filter((other) => other.fileName !== fileName);
  const siblings = files.map((file) => file.path).filter((other) => other !== path);
  return isClass
    ? locate(submission, { fileName, stub, others })
    : locateImport(submission, path, others, stub, siblings);
}

/** Whichever copy of a provided file the student imports, it is the one module that the checks import too. */
function leadingTo(provided: string, path: string, text: string): SourceFile {
  const from = JSON.stringify(`./${posix.relative(folderOf(path), provided)}`);
  if (languageOf(path) === "json") return { path, text };
  if (languageOf(provided) === "js") return { path, text: `module.exports = require(${from});` };
  const ofDefault = /^export default\b/m.test(text) ? `export { default } from ${from};` : "";
  return { path, text: `export * from ${from};${ofDefault}` };
}

export const distinct = (notes: Note[]): Note[] =>
  notes.filter((note, index) => notes.findIndex(({ message }) => message === note.message) === index);
