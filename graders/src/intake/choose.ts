import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import type { CourseFile } from "./could-be-work";
import { baseName, folderOf, isNamedAfter, languageOf, resembles } from "./file-names";
import { followImports, type ImportedFiles } from "./imported-files";
import { classesIn } from "./source-text";
import { type Located, type Submission, sortedBy, type Unread } from "./submission";
import { absenceNote, info, listed, review, suspectNotes, unreadNotes } from "./wording";

interface Search {
  fileName: string;
  /** Files that hold the student's work and could each be the one. */
  candidates: SourceFile[];
  /** Untouched stubs, to grade if there is no work at all. */
  standIns?: SourceFile[];
  others: CourseFile[];
  /** What else may hold the work. It is asked for only when there is no candidate. */
  suspects(): SourceFile[];
}

/** Comparing candidates follows their imports. More than this many are not worth it: a person should look. */
const MOST_COMPARED = 20;

/** Settles a search: the one file, or why there is none, with all that a reader should know about it. */
export function choose(submission: Submission, search: Search): Located {
  const picked = submission.files.filter(({ path }) => path === submission.chosen?.[search.fileName]);
  const candidates = picked.length > 0 ? picked : search.candidates;
  const located =
    candidates.length > 0 ? chooseAmong(submission, { ...search, candidates }) : withoutWork(submission, search);
  return { ...located, notes: [...submission.notes, ...located.notes] };
}

function chooseAmong(submission: Submission, { fileName, candidates }: Search): Located {
  const reachable = [...submission.files, ...submission.unread.map(({ path }) => ({ path, text: "" }))];
  const withClass = candidates.filter(({ text }) => classesIn(text).length > 0);
  const likely = likeliestFirst(withClass.length > 0 ? withClass : candidates, fileName);
  const programs = likely.slice(0, MOST_COMPARED).map((file) => followImports(file, reachable));
  // A file that another candidate builds on is that one's helper.
  const outermost = programs.filter(
    ({ file }) => !programs.some((other) => other.file !== file && other.direct.includes(file)),
  );
  const [program, ...rivals] = outermost.length > 0 ? outermost : programs;
  const differs = (other: SourceFile): boolean => textOf([other]) !== textOf([program.file]);
  if (rivals.some(({ all }) => textOf(all) !== textOf(program.all)) || likely.slice(MOST_COMPARED).some(differs)) {
    return undecided(likely, fileName, likely.some(differs) ? "they differ" : "the files that they import differ");
  }
  if (program.doubt)
    return undecided(program.doubt.matches, `the import ${listed([program.doubt.specifier])}`, "they differ");
  return settled(submission, program, fileName);
}

function undecided(files: SourceFile[], wanted: string, difference: string): Located {
  const paths = listed(files.map(({ path }) => path));
  const message = `${paths} could each be ${wanted}, and ${difference}. Only one can count.`;
  return { kind: "needs-review", notes: [review(message)], candidates: files.slice(0, MOST_COMPARED) };
}

function settled(submission: Submission, { file, all }: ImportedFiles, fileName: string): Located {
  const used = new Set(all.map(({ path }) => path));
  const needed = submission.unread.filter(({ path, kind }) => kind === "source" && used.has(path));
  if (needed.length > 0) return { kind: "needs-review", notes: unreadNotes(needed, () => "review") };
  const carried = submission.carried.filter((path) => used.has(path));
  const mayMatter = ({ path, kind }: Unread): boolean =>
    used.has(path) || isNamedAfter(path, fileName) || (kind === "container" && file.path.startsWith(folderOf(path)));
  const worthSaying = submission.unread.filter((unread) => used.has(unread.path) || mayHoldWork(unread, fileName));
  const notes = [
    ...renamed(file, fileName),
    ...(carried.length > 0
      ? [review(`Took ${listed(carried)} from an earlier attempt: the latest has no such file.`)]
      : []),
    ...unreadNotes(worthSaying, (unread) => (mayMatter(unread) ? "review" : "info")),
  ];
  return { kind: "found", file, notes };
}

function withoutWork(submission: Submission, { fileName, others, standIns = [], suspects }: Search): Located {
  const blocks = (entry: Unread): boolean => {
    if (resembles(entry.path, fileName)) return true;
    if (entry.kind !== "container" && others.some((other) => resembles(entry.path, other.fileName))) return false;
    return mayHoldWork(entry, fileName) || (entry.kind === "link" && standIns.length === 0);
  };
  const candidates = suspects().slice(0, MOST_COMPARED);
  const notes = [
    ...unreadNotes(submission.unread.filter(blocks), () => "review"),
    ...suspectNotes(candidates, fileName),
  ];
  if (notes.length > 0) return { kind: "needs-review", notes, ...(candidates.length > 0 && { candidates }) };
  const [file] = likeliestFirst(standIns, fileName);
  return file
    ? { kind: "found", file, notes: renamed(file, fileName) }
    : { kind: "missing", notes: [absenceNote(fileName)] };
}

function mayHoldWork({ path, kind }: Unread, fileName: string): boolean {
  return kind === "container" || [languageOf(fileName), "ts"].includes(languageOf(path));
}

function likeliestFirst(files: SourceFile[], fileName: string): SourceFile[] {
  const depth = (path: string): string => String(path.split("/").length).padStart(3);
  const inSrc = (path: string): boolean => baseName(folderOf(path).slice(0, -1)) === "src";
  return sortedBy(
    files,
    ({ path }) => `${Number(baseName(path) !== fileName)}${Number(!inSrc(path))}${depth(path)}${path}`,
  );
}

function textOf(program: SourceFile[]): string {
  return JSON.stringify(program.map(({ text }) => text.trimEnd()));
}

function renamed({ path }: SourceFile, fileName: string): Note[] {
  return baseName(path) === fileName ? [] : [info(`Expected ${fileName}; graded ${path}.`)];
}
