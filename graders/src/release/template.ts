import { join, relative, sep } from "node:path";
import { InputError } from "../base/input-error";
import { installRoot } from "../base/install-root";
import { suiteFiles } from "../grading/suite-files";
import { type Assignment, borrowsTemplate, importedFolder, suitesIn } from "../kit/assignment";
import { loadAssignments, openKit } from "../kit/kit";
import { LENT_HELPERS } from "../kit/lent-helpers";
import { type Files, listFiles, only, readFiles, under } from "./files";
import { type Manifest, readJson } from "./npm-project";

/** What students may be given of a kit's `student-template`. */
export interface Template {
  files: Files;
  manifest: Manifest;
  /** Paths that are not on the allow-list. */
  leftOut: string[];
}

/** Compiled files, backups and archives are not here, because each may hold a solution that was tried in the template. */
const ALLOWED = [
  /^(?:README\.md|jest\.config\.\w{2,4}|tsconfig(?:\.\w+)?\.json)$/,
  /^\.github\/workflows\/[^/]+\.ya?ml$/,
  /^src\/(?!(?:.*\/)?\.).+\.(?:ts|json|md|txt|csv)$/,
  /^exercises\/(?!(?:.*\/)?\.).+\.md$/,
  /^(?:tests|my-tests|hints|programs)\/(?!(?:.*\/)?\.).+\.(?:ts|[cm]?js|json|md|txt|csv)$/,
];
const WRITTEN_ANEW = ["package.json", "package-lock.json"];

/** The template without the files and npm scripts of the `dropped` assignments. */
export function readTemplate(root: string, kept: Assignment[], dropped: Assignment[]): Template {
  const folder = join(root, "student-template");
  const keptPlaces = kept.flatMap(placesOf);
  const droppedPlaces = dropped.flatMap(placesOf).filter((place) => !keptPlaces.includes(place));
  if (kept.length > 0 && !kept.some(({ tested }) => tested)) droppedPlaces.push("my-tests/");
  const paths = listFiles(folder).filter(
    (path) => !WRITTEN_ANEW.includes(path) && !droppedPlaces.some((place) => path.startsWith(place)),
  );
  const named = new Set(kept.flatMap((assignment) => namedFiles(assignment, folder)));
  const isAllowed = (path: string): boolean => named.has(path) || ALLOWED.some((pattern) => pattern.test(path));
  const base = root !== installRoot && borrowsTemplate(root) ? builtInTemplate() : undefined;
  const borrowed = only(base?.files ?? new Map(), (path) => !droppedPlaces.some((place) => path.startsWith(place)));
  const manifest = base?.manifest ?? readJson<Manifest>(join(folder, "package.json"));
  const scripts = Object.entries(manifest.scripts ?? {}).filter(
    ([, command]) => !droppedPlaces.some((place) => String(command).includes(place)),
  );
  const own = readFiles(folder, paths.filter(isAllowed));
  return {
    files: new Map([...lentHelpers(own), ...borrowed, ...own, ...providedFiles(kept)]),
    manifest: { ...manifest, scripts: Object.fromEntries(scripts) },
    leftOut: paths.filter((path) => !isAllowed(path)),
  };
}

/** The built-in template, without its assignments. */
export function builtInTemplate(): Template {
  return readTemplate(installRoot, [], loadAssignments(openKit(), openKit().ids));
}

/** The folders of Rollcall's helpers that the template's files import, and that it lacks. */
function lentHelpers(own: Files): Files {
  const isNeeded = (name: string): boolean =>
    ![...own.keys()].some((path) => new RegExp(`^tests/${name}[/.]`).test(path)) &&
    [...own.values()].some((text) => new RegExp(`["'](\\.|\\.\\./tests)/${name}["'/]`).test(`${text}`));
  const needed = Object.entries(LENT_HELPERS).filter(([name]) => isNeeded(name));
  return new Map(needed.flatMap(([name, folder]) => [...under(`tests/${name}`, readFiles(folder))]));
}

function placesOf({ rubric: { id }, files, provided }: Assignment): string[] {
  const own = [...files, ...provided].map(({ path }) => path);
  return [...own, `tests/${id}.`, `hints/${id}.`, `programs/${id}/`, importedFolder(id)];
}

/** An assignment's stubs, and all that its public checks import or read. */
function namedFiles(assignment: Assignment, folder: string): string[] {
  const imported = suitesIn(assignment, "public").flatMap(({ path, name }) => (name ? path : []));
  const { modules, data } = suiteFiles(imported, assignment.rules);
  const used = [...modules.keys(), ...data].map((path) => relative(folder, path).replaceAll(sep, "/"));
  return [...[...assignment.files, ...assignment.provided].map(({ path }) => path), ...used];
}

function providedFiles(assignments: Assignment[]): Files {
  const given = assignments.flatMap(({ rubric: { id }, provided }) => provided.map((file) => ({ id, ...file })));
  for (const { id, path } of given) {
    const other = assignments.find(({ files }) => files.some((file) => file.path === path))?.rubric.id;
    if (other)
      throw new InputError(
        `${id} provides ${path}, which is the solution to ${other}. Release them apart, each with --assignment.`,
      );
  }
  return new Map(given.map(({ path, text }) => [path, Buffer.from(text)]));
}
