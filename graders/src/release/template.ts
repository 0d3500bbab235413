import { join } from "node:path";
import type { Assignment } from "../kit/kit";
import { type Files, listFiles, readFiles } from "./files";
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
  /^(?:tests|hints|programs)\/(?!(?:.*\/)?\.).+\.(?:ts|[cm]?js|json|md|txt|csv)$/,
];
const WRITTEN_ANEW = ["package.json", "package-lock.json"];

/** The template without the files and npm scripts of the `dropped` assignments. */
export function readTemplate(root: string, kept: Assignment[], dropped: Assignment[]): Template {
  const folder = join(root, "student-template");
  const keptPlaces = kept.flatMap(placesOf);
  const droppedPlaces = dropped.flatMap(placesOf).filter((place) => !keptPlaces.includes(place));
  const paths = listFiles(folder).filter(
    (path) => !WRITTEN_ANEW.includes(path) && !droppedPlaces.some((place) => path.startsWith(place)),
  );
  const isAllowed = (path: string): boolean => ALLOWED.some((pattern) => pattern.test(path));
  const manifest = readJson<Manifest>(join(folder, "package.json"));
  const scripts = Object.entries(manifest.scripts ?? {}).filter(
    ([, command]) => !droppedPlaces.some((place) => String(command).includes(place)),
  );
  return {
    files: readFiles(folder, paths.filter(isAllowed)),
    manifest: { ...manifest, scripts: Object.fromEntries(scripts) },
    leftOut: paths.filter((path) => !isAllowed(path)),
  };
}

function placesOf({ rubric: { id }, fileName }: Assignment): string[] {
  return [`src/${fileName}`, `tests/${id}.`, `hints/${id}.`, `programs/${id}/`];
}
