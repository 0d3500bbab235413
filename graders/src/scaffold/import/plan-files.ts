import { dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../base/input-error";
import { looksLikeModel, sharedErrors } from "../../grading/sort-imports";
import { readText, suiteFiles } from "../../grading/suite-files";
import { relativeImportsIn } from "../../intake/source-text";
import { importedFolder } from "../../kit/assignment";
import { kindAt, moduleAt, withoutEnding } from "../../kit/import-rules";
import type { Rubric } from "../../kit/rubric";
import { type Files, readFile } from "../../release/files";
import { holds, type Layout } from "./find-layout";
import { makeStub } from "./make-stub";

/** Where a folder's files go in a kit. Names are paths as a rubric gives them. */
export interface Plan {
  files: Files;
  written: string[];
  provided: string[];
  setup: string[];
  leaveOut?: Rubric["leaveOut"];
  suites: {
    name: string;
    /** It imports a model answer, which no student may get. */
    hidden: boolean;
    /** The student's files that it tests, and its own helpers and data, by their absolute paths in the folder. */
    imports: string[];
    own: string[];
  }[];
}

export const nameIn = ({ dir }: Layout, path: string): string => relative(dir, path).replaceAll(sep, "/");

export function planFiles(id: string, layout: Layout): Plan {
  const { dir, tests, written } = layout;
  const nameOf = (path: string): string => {
    if (holds(dir, path)) return importedFolder(id) + nameIn(layout, path);
    throw new InputError(
      `${nameIn(layout, path)} is needed, and lies outside the folder. Give --from a folder above both, and choose the tests with --suite.`,
    );
  };
  const files: Files = new Map();
  const put = (side: string, path: string, content: Buffer = readFile(path)): void =>
    void files.set(`${side}/${nameOf(path)}`, content);

  const paths = written.map(({ path }) => path);
  const solutions = written.map(({ solution }) => solution);
  const ownRules = (all: string[]): Parameters<typeof suiteFiles>[1] => ({
    files: Object.fromEntries(all.map((path) => [withoutEnding(path), path])),
    folders: [],
  });
  const ofTests = suiteFiles(tests, ownRules(paths)).modules;
  const provided = new Set([
    ...sharedErrors(ofTests, paths),
    ...layout.finished.flatMap((path) => [path, ...importsOf(path, path, paths).keys()]),
  ]);
  for (const path of provided) put("reference", path);
  for (const { path, solution, stub } of written) {
    const stubText = stub ? readText(stub) : makeStub(path, readText(solution));
    put("student-template", path, stub ? readFile(stub) : Buffer.from(stubText));
    put("reference", path, readFile(solution));
    for (const [place, source] of importsOf(solution, path, paths)) {
      if (!holds(dir, place) || paths.includes(source) || solutions.includes(source)) continue;
      // Data, and what the tests share with the solution, are no part of the student's work.
      if (place === source && (ofTests.has(source) || source.endsWith(".json"))) provided.add(place);
      put("reference", place, readFile(source));
    }
    for (const [place, source] of importsOf(stub ?? solution, path, paths, stubText)) {
      if (solutions.includes(source)) continue;
      provided.add(place);
      if (!files.has(`reference/${nameOf(place)}`)) put("reference", place, readFile(source));
    }
    for (const folder of [dirname(path), dirname(dirname(path))].filter((each) => each !== dir && holds(dir, each))) {
      const handout = handoutIn(folder);
      if (handout) put("student-template", join(folder, "README.md"), readFile(handout));
    }
  }
  for (const path of provided) put("student-template", path, files.get(`reference/${nameOf(path)}`));

  const ofSetup = suiteFiles(layout.setup, ownRules([...paths, ...provided]));
  for (const path of [...ofSetup.modules.keys(), ...ofSetup.data]) put("student-template", path);

  const suites = tests.map((test) => {
    const { modules, data, imports } = suiteFiles([test], ownRules([...paths, ...provided]));
    const helpers = [...modules.keys()].slice(1).filter((path) => !path.endsWith(".json"));
    const hidden = helpers.some((path) => solutions.includes(path) || looksLikeModel(relative(dirname(test), path)));
    const own = [...modules.keys(), ...data.filter((path) => ![...paths, ...solutions, ...tests].includes(path))];
    for (const path of own) put(hidden ? "graders/suites" : "student-template", path);
    const shared = imports.filter((path) => provided.has(path));
    const behind = suiteFiles(shared, ownRules(paths)).imports;
    return { name: nameOf(test), hidden, imports: [...imports, ...behind], own: own.slice(1) };
  });
  return {
    files,
    written: paths.map(nameOf),
    provided: [...provided].map(nameOf),
    setup: layout.setup.map(nameOf),
    suites,
  };
}

/** All that `source` imports, directly or not, by where each must lie once `source` is at `place`. */
function importsOf(source: string, place: string, written: string[], text?: string): Map<string, string> {
  const reached = new Map([[place, source]]);
  for (const [at, from] of reached) {
    for (const specifier of relativeImportsIn(at === place && text !== undefined ? text : readText(from))) {
      const beside = moduleAt(resolve(dirname(from), specifier));
      // A solution that is meant to be copied over its stub imports from where the stub lies.
      const found = beside ?? moduleAt(resolve(dirname(at), specifier));
      if (!found) continue;
      // An import that leaves a solution's folder means a file of the exercise, which stays where it is.
      const moved =
        beside && holds(dirname(source), found) ? resolve(dirname(at), relative(dirname(from), found)) : found;
      if (!written.includes(moved) && !reached.has(moved)) reached.set(moved, found);
    }
  }
  reached.delete(place);
  return reached;
}

export function handoutIn(folder: string): string | undefined {
  const names = ["README.md", "readme.md", "Readme.md", "instructions.md", ".docs/instructions.md"];
  return names.map((name) => join(folder, name)).find((path) => kindAt(path) === "file");
}
