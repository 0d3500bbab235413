import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../base/input-error";
import { subjectOf } from "../../grading/criteria";
import { isModelWord, looksLikeModel, studentFilesOf, wordsOf } from "../../grading/sort-imports";
import { refuseUnimported } from "../../grading/suite-assignment";
import { readText } from "../../grading/suite-files";
import { kindAt } from "../../kit/import-rules";

export interface LayoutFlags {
  suite?: string[];
  studentFile?: string[];
  solution?: string[];
}

/** What a folder of Jest tests holds. Paths are absolute. */
export interface Layout {
  dir: string;
  tests: string[];
  /** Each file that students write, at the path by which the tests import it. Without a `stub`, one must be made. */
  written: { path: string; solution: string; stub?: string }[];
  /** Tests that were passed over, and why. */
  passedOver: { path: string; reason: string }[];
}

const CODE = /(?<!\.d)\.[cm]?[jt]sx?$/;
const STUB_WORD = /^(?:starters?|stubs?|templates?|skeleton|scaffold)$/;
const NOT_SOURCE = /^(?:node_modules|coverage|dist|__MACOSX|\.(?!meta$).*)$/;
const MOST_FILES = 20_000;

export function findLayout(folder: string, flags: LayoutFlags): Layout {
  if (kindAt(folder) !== "folder") throw new InputError(`--from must name a folder, and ${folder} is not one.`);
  const dir = resolve(folder);
  const inDir = (path: string): string => relative(dir, path);
  const [suites, named, solutions] = [flags.suite, flags.studentFile, flags.solution].map((paths = []) =>
    paths.map((path) => (kindAt(join(dir, path)) || !kindAt(path) ? resolve(dir, path) : resolve(path))),
  );
  const absent = [...suites, ...solutions].find((path) => !kindAt(path));
  if (absent) throw new InputError(`cannot read ${absent}: it does not exist.`);

  const code = codeIn(dir);
  const found =
    suites.length > 0
      ? suites.flatMap((path) => (kindAt(path) === "file" ? path : codeIn(path).filter(isTest)))
      : code.filter(isTest);
  if (found.length === 0)
    throw new InputError(`${folder} holds no Jest file, such as sum.test.js or sum.spec.ts. Name one with --suite.`);
  const subjects = new Map(found.map((test) => [test, studentFilesOf(test, named)]));
  const isModel = (path: string): boolean =>
    looksLikeModel(inDir(path)) || solutions.some((place) => holds(place, path));
  const passedOver: Layout["passedOver"] = [];
  const keep = (tests: string[], reason: string, wanted: (test: string) => boolean): string[] => {
    if (!tests.some(wanted)) return tests;
    passedOver.push(...tests.filter((test) => !wanted(test)).map((path) => ({ path, reason })));
    return tests.filter(wanted);
  };
  let tests = keep(found, "it imports no file that students write", (test) => subjects.get(test)?.length !== 0);
  // A second Jest file for the solution is a twin of the first, where `answer.test.js` may be an exercise of its own.
  const isTwin = (test: string): boolean =>
    (subjects.get(test) ?? []).every(
      (path) =>
        isModel(path) &&
        [...subjects.values()].flat().some((other) => !isModel(other) && fits(path, other, isModelWord, dir)),
    );
  if (suites.length === 0) tests = keep(tests, "it tests the solution", (test) => !isTwin(test));

  const paths = [...new Set(tests.flatMap((test) => subjects.get(test) ?? []))];
  if (paths.length === 0)
    throw new InputError(
      `${inDir(tests[0])} imports no file that students write. If it does, name it with --student-file.`,
    );
  refuseUnimported(named, paths);
  const others = code.filter((path) => !isTest(path) && !paths.includes(path));
  const models =
    solutions.length > 0 ? solutions.flatMap(codeIn).filter((path) => !isTest(path)) : others.filter(isModel);
  const stubs = others.filter((path) => wordsOf(inDir(path)).some((word) => STUB_WORD.test(word)));
  const written = paths.map((path) => {
    const own = kindAt(path) === "file" ? path : undefined;
    const sole = solutions.length > 0 && paths.length === 1 && models.length === 1 ? models[0] : undefined;
    const solution = sole ?? counterpart(path, models, isModelWord, dir) ?? own;
    if (!solution) throw new InputError(`found no solution for ${inDir(path)}. Name it with --solution.`);
    const stub = solution === path ? counterpart(path, stubs, (word) => STUB_WORD.test(word), dir) : own;
    return { path, solution, stub: stub && readText(stub) !== readText(solution) ? stub : undefined };
  });
  return { dir, tests, written, passedOver };
}

export const holds = (folder: string, path: string): boolean => path === folder || path.startsWith(folder + sep);

function codeIn(place: string): string[] {
  if (kindAt(place) === "file") return [place];
  const [folders, files] = [[place], [] as string[]];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!NOT_SOURCE.test(entry.name)) (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
    }
    if (files.length + folders.length > MOST_FILES)
      throw new InputError(`${place} holds over ${MOST_FILES} files. Name the folder of one assignment.`);
  }
  return files.filter((path) => CODE.test(path)).sort();
}

function isTest(path: string): boolean {
  const isNamed = /(?:^|[._-])(?:test|spec)s?\.\w+$/i.test(basename(path));
  const isPlaced = /^(?:__tests__|tests?|specs?)$/.test(basename(dirname(path)));
  return (isNamed || isPlaced) && /(?:^\s*|[;{]\s*)[xf]?(?:describe|test|it)\s*[.(]/m.test(readText(path));
}

/** Whether `candidate` is named as the solution or stub of `path`: `sum-solution.js`, or `proof.ci.js` in its folder. */
function fits(candidate: string, path: string, isMark: (word: string) => boolean, dir: string): boolean {
  const bare = (name: string): string =>
    wordsOf(name)
      .filter((word) => !isMark(word) && word !== "ci")
      .join("");
  const stem = bare(basename(candidate));
  if (stem !== "") return stem === bare(basename(path)) || stem === wordsOf(subjectOf(path)).join("");
  const home = relative(dir, dirname(candidate))
    .split(sep)
    .filter((part) => bare(part) !== "");
  return [dirname(path), dirname(dirname(path))].includes(join(dir, ...home));
}

/** The one among `candidates` that goes with `path`: by its name, and then by the folders that they share. */
function counterpart(
  path: string,
  candidates: string[],
  isMark: (word: string) => boolean,
  dir: string,
): string | undefined {
  if (candidates.includes(path)) return path;
  const folders = dirname(path).split(sep);
  const rank = (candidate: string): number =>
    dirname(candidate)
      .split(sep)
      .filter((part) => folders.includes(part)).length +
    (wordsOf(basename(candidate)).every((word) => isMark(word) || word === "ci") ? 0 : 0.5) +
    (/^examples?$/.test(basename(dirname(candidate))) ? -0.25 : 0);
  const [best, rival] = candidates.filter((each) => fits(each, path, isMark, dir)).sort((a, b) => rank(b) - rank(a));
  if (!rival || rank(rival) < rank(best) || readText(rival) === readText(best) || isMark !== isModelWord) return best;
  const [one, other, wanted] = [best, rival, path].map((each) => relative(dir, each));
  throw new InputError(`${one} and ${other} could each be the solution for ${wanted}. Name one with --solution.`);
}
