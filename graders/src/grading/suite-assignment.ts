import { basename, dirname, relative, resolve, sep } from "node:path";
import { InputError } from "../base/input-error";
import { relativeImportsIn } from "../intake/source-text";
import type { Assignment } from "../kit/assignment";
import { kindAt, withoutEnding } from "../kit/import-rules";
import { subjectOf } from "./criteria";
import { SUITE_LIMITS } from "./limits";
import { suiteFiles } from "./suite-files";

export interface SuiteOptions {
  runSkipped?: boolean;
}

/** An assignment made on the spot from some Jest files. */
export function suiteAssignment(given: string[], { runSkipped }: SuiteOptions = {}): Assignment {
  const absent = given.find((path) => kindAt(path) !== "file");
  if (absent !== undefined) throw new InputError(`--suite must name a Jest file, and ${absent} is not a file.`);
  const paths = [...new Set(given.map((path) => resolve(path)))];
  const root = dirname(paths[0]);
  const { modules } = suiteFiles(paths, { files: {}, folders: [] });
  const places = paths.flatMap((path) =>
    relativeImportsIn(modules.get(path) ?? "")
      .map((specifier) => [resolve(dirname(path), specifier), specifier])
      .filter(([target]) => !(target.endsWith(".json") && kindAt(target)))
      .map(([target, specifier]) => [withoutEnding(target), specifier]),
  );
  const rules = { files: Object.fromEntries(places), folders: [] };
  const files = Object.values<string>(rules.files).map((path) => ({ path }));
  const title = paths.map((path) => basename(path)).join(", ");
  if (files.length === 0) throw new InputError(`${title} imports nothing of the student's, so it tests nothing.`);
  return {
    rubric: { schemaVersion: 1, id: subjectOf(paths[0]), title, runSkipped, limits: SUITE_LIMITS, criteria: [] },
    root,
    files,
    fileName: basename(files[0].path),
    stub: undefined,
    provided: [],
    suites: paths.map((path) => ({ path, visibility: "public", name: relative(root, path).replaceAll(sep, "/") })),
    rules,
  };
}
