import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../base/input-error";
import { subjectOf } from "../../grading/criteria";
import { studentFilesOf, wordsOf } from "../../grading/sort-imports";
import { importsNothing, refuseUnimported } from "../../grading/suite-assignment";
import { readText } from "../../grading/suite-files";
import { bareCode, relativeImportsIn } from "../../intake/source-text";
import { kindAt, moduleAt } from "../../kit/import-rules";
import { counterpart, fits, isSolutionWord } from "./counterpart";
import { makeStub } from "./make-stub";
import { setupFiles } from "./setup-files";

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
  /** Files that leave nothing to write, such as an index that only exports others again. */
  finished: string[];
  /** What Jest is set to run before each of the tests. */
  setup: string[];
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
  const marks = (path: string): number =>
    wordsOf(inDir(path)).filter(isSolutionWord).length + Number(solutions.some((place) => holds(place, path)));
  const passedOver: Layout["passedOver"] = [];
  const keep = (tests: string[], reason: string, wanted: (test: string) => boolean): string[] => {
    if (!tests.some(wanted)) return tests;
    passedOver.push(...tests.filter((test) => !wanted(test)).map((path) => ({ path, reason })));
    return tests.filter(wanted);
  };
  let tests = keep(found, "it imports no file that students write", (test) => subjects.get(test)?.length !== 0);
  // A second Jest file for the solution is a twin of the first, where `answer.test.js` may be an exercise of its own.
  const isTwin = (test: string): boolean =>
    (subjects.get(test) ?? []).every((path) =>
      [...subjects.values()]
        .flat()
        .some((other) => marks(path) > marks(other) && fits(path, other, isSolutionWord, dir)),
    );
  if (suites.length === 0) tests = keep(tests, "it tests the solution", (test) => !isTwin(test));

  const paths = [...new Set(tests.flatMap((test) => subjects.get(test) ?? []))];
  if (paths.length === 0) throw importsNothing(inDir(tests[0]));
  refuseUnimported(named, paths);
  const others = code.filter((path) => !isTest(path) && !paths.includes(path));
  const models = solutions.flatMap(codeIn).filter((path) => !isTest(path));
  const stubs = others.filter((path) => wordsOf(inDir(path)).some((word) => STUB_WORD.test(word)));
  const nearestModel = (path: string): string | undefined => {
    if (models.length === 1 && paths.length === 1 && paths[0] === path) return models[0];
    const pool = models.length > 0 ? models : others.filter((other) => marks(other) > marks(path));
    return counterpart(path, pool, isSolutionWord, dir);
  };
  // A solution with no name of its own, such as `proof.js`, is that of the file after which a test is named.
  const modelOf = (path: string): string | undefined => {
    const model = nearestModel(path);
    const isNamed = (file: string): boolean => tests.some((test) => subjectOf(test) === subjectOf(file));
    const isTaken = !isNamed(path) && paths.some((other) => isNamed(other) && nearestModel(other) === model);
    return isTaken ? undefined : model;
  };
  // Where a test's files have solutions of their own, one that has none is given to students as it is.
  const groups = [...subjects.values()];
  const isGiven = (path: string): boolean =>
    named.length === 0 &&
    kindAt(path) === "file" &&
    !modelOf(path) &&
    groups.some((together) => together.includes(path) && together.some(modelOf));
  const written: Layout["written"] = [];
  const finished: Layout["written"] = [];
  const queue = new Set(paths);
  for (const path of queue) {
    const own = kindAt(path) === "file" ? path : undefined;
    const solution = modelOf(path) ?? own;
    if (!solution) throw new InputError(`found no solution for ${inDir(path)}. Name it with --solution.`);
    const text = readText(solution);
    const start = solution === path ? counterpart(path, stubs, (word) => STUB_WORD.test(word), dir) : own;
    const stub = start && bareCode(readText(start)) !== bareCode(text) ? start : undefined;
    const made = stub ? "" : makeStub(path, text);
    const isFinished = own && !stub && bareCode(made) === bareCode(text) && !named.includes(path);
    if (!isFinished && isGiven(path)) continue;
    (isFinished ? finished : written).push({ path, solution, stub });
    // A made stub may have to import more of the solution, such as a base class. Students write that too.
    const needed = relativeImportsIn(made).flatMap((specifier) => {
      const [place, source] = [path, solution].map((from) => moduleAt(resolve(dirname(from), specifier)));
      return place && CODE.test(place) && (isFinished || place === source) ? place : [];
    });
    if (isFinished) groups.push(needed);
    for (const place of needed) queue.add(place);
    // They also write each part of the solution that has a stub of its own. To provide it would release the answer.
    for (const specifier of stub && named.length === 0 ? relativeImportsIn(text) : []) {
      const [place, source, begun] = [path, solution, stub ?? path].map((from) =>
        moduleAt(resolve(dirname(from), specifier)),
      );
      if (!place || !source || !begun || !CODE.test(place)) continue;
      if (bareCode(readText(begun)) !== bareCode(readText(source)) && (modelOf(place) ?? place) === source)
        queue.add(place);
    }
  }
  if (written.length === 0) written.push(...finished.splice(0));
  const setup = setupFiles(dir, tests);
  return { dir, tests, written, finished: finished.map(({ path }) => path), setup, passedOver };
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
