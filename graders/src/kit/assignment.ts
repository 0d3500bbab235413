import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../base/input-error";
import { installRoot } from "../base/install-root";
import type { SourceFile } from "../base/source-file";
import { decodeText } from "../base/text-encoding";
import { type ImportRules, withoutEnding } from "./import-rules";
import { readRubric } from "./read-rubric";
import { type Rubric, writtenFiles } from "./rubric";

export interface Assignment {
  /** One made on the spot for `--suite` has no criteria: they are drafted from its tests as they run. */
  rubric: Rubric;
  /** The root of the kit that it belongs to. */
  root: string;
  /** What students write, each with the text of the template's stub if the kit has one. */
  files: { path: string; stub?: string }[];
  /** The name of the first of them, such as `Name.ts`, and its stub. */
  fileName: string;
  stub: string | undefined;
  provided: SourceFile[];
  /** The tests' helpers that a student's code may import too. Its own copy comes first. */
  spare?: SourceFile[];
  /** The stubs of the whole course, by which one assignment's work is told from another's. */
  courseFiles?: { fileName: string; stub?: string }[];
  /** A kit released to students has no hidden suite, though its rubric names the points. */
  suites: Suite[];
  rules: ImportRules;
  /** For an assignment in writing tests, the one whose class they test. */
  tested?: Assignment;
}

export interface Suite {
  /** Absolute. */
  path: string;
  visibility: "public" | "hidden";
  /** What criteria call it in their `suite`. Without one, each top-level `describe` names a criterion by its id. */
  name?: string;
}

/** Where `new --from` puts an assignment's files, in `student-template`, `reference` and `graders/suites`. */
export const importedFolder = (id: string): string => `exercises/${id}/`;

const HIDDEN = "graders/suites";

/** A kit whose template has no `package.json` borrows the built-in one's settings and helpers. */
export const borrowsTemplate = (root: string): boolean => !existsSync(join(root, "student-template/package.json"));

export function loadAssignment(root: string, id: string): Assignment {
  const rubric = readRubric(root, id);
  const [template, reference] = [join(root, "student-template"), join(root, "reference")];
  const files = writtenFiles(rubric).map((path) => ({ path, stub: textOf(join(template, path)) }));
  const provided = (rubric.provided ?? []).map((path) => {
    // The template may hold a stub under this name, for an earlier assignment.
    const text = textOf(join(reference, path)) ?? textOf(join(template, path));
    if (text === undefined) throw new InputError(`${id} provides ${path}, but reference/${path} does not exist.`);
    return { path, text };
  });
  const places = [...files, ...provided].flatMap(({ path }) =>
    [template, reference, join(root, HIDDEN)].map((folder) => [withoutEnding(join(folder, path)), path]),
  );
  return {
    rubric,
    root,
    files,
    fileName: basename(files[0].path),
    stub: files[0].stub,
    provided,
    courseFiles: ["src", "exercises"].flatMap((folder) => stubsIn(join(template, folder))),
    suites: rubric.testsFor ? [] : suitesOf(root, rubric),
    tested: rubric.testsFor && loadTested(root, id, rubric.testsFor.assignment),
    rules: {
      files: Object.fromEntries(places),
      folders: rubric.files ? [] : [join(template, "src"), join(reference, "src")],
      setup: rubric.setup?.map((path) => join(template, path)),
      ...(borrowsTemplate(root) && { borrowed: { by: template, from: join(installRoot, "student-template") } }),
    },
  };
}

function loadTested(root: string, id: string, testedId: string): Assignment {
  if (!existsSync(join(root, "assignments", testedId)) || readRubric(root, testedId).testsFor)
    throw new InputError(`${id} has "testsFor" ${testedId}, which must be an ordinary assignment of the same kit.`);
  return loadAssignment(root, testedId);
}

function suitesOf(root: string, { id, criteria }: Rubric): Suite[] {
  const suite = (visibility: Suite["visibility"], name?: string): Suite => {
    const path =
      visibility === "public"
        ? join("student-template", name ?? `tests/${id}.test.ts`)
        : join(HIDDEN, name ?? `${id}.test.ts`);
    return { path: join(root, path), visibility, name };
  };
  const all = criteria.flatMap(({ suite: name, points, publicPoints }) => {
    if (name && publicPoints === 0) return suite("hidden", name);
    return [suite("public", name), ...(points > publicPoints ? [suite("hidden")] : [])];
  });
  // Beside imported files, criteria that have only source checks or hidden ones need no public file of their own.
  const isNeeded = ({ name, path, visibility }: Suite): boolean =>
    name !== undefined || visibility === "hidden" || !criteria.some(({ suite }) => suite) || existsSync(path);
  const suites = [...new Map(all.filter(isNeeded).map((each) => [each.path, each])).values()];
  return (["public", "hidden"] as const).flatMap((kind) => suites.filter(({ visibility }) => visibility === kind));
}

function stubsIn(folder: string): NonNullable<Assignment["courseFiles"]> {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return paths
    .filter((path) => /(?<!\.test|\.spec)\.[cm]?[jt]s$/.test(path))
    .sort()
    .map((path) => ({ fileName: basename(path), stub: textOf(join(folder, path)) }));
}

function textOf(path: string): string | undefined {
  return existsSync(path) ? decodeText(readFileSync(path)).text.replace(/\r\n?/g, "\n") : undefined;
}

export const suitesIn = ({ suites }: Assignment, scope: "full" | "public"): Suite[] =>
  suites.filter(({ visibility }) => scope === "full" || visibility === "public");

/** A course's own tests may pass on a stub, as one does that expects a throw. Checks written for a rubric must not. */
export const mustStartAtZero = ({ suites }: Assignment): boolean => suites.every(({ name }) => name === undefined);
