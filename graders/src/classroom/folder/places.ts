import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../base/input-error";
import { isClassFolder } from "./class-folder";
import { LAYOUT } from "./layout";

/** With links followed, for a path that may not exist yet. */
function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

/** Whether `path` is `place` or lies under it. */
export function isWithin(path: string, place: string): boolean {
  const way = relative(realPath(place), realPath(path));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Which of a class folder's own files and folders `path` is, or lies under. */
export function ownPlaceOf(path: string, dir: string): string | undefined {
  return Object.values(LAYOUT).find((name) => isWithin(path, join(dir, name)));
}

/** Refuses an output folder in which grading would write into the submissions or over someone's own files. */
export function checkOutputFolder(dir: string, submissions: string): void {
  if (dir === "") throw new InputError("--out is empty. Name the folder for the results.");
  if (existsSync(dir) && !statSync(dir).isDirectory())
    throw new InputError(`--out must be a folder, but ${dir} is a file. Choose another name.`);
  if (isWithin(dir, submissions))
    throw new InputError(
      `--out ${dir} is inside ${submissions}, and submissions are never written to. Choose a folder outside it.`,
    );
  const place = ownPlaceOf(submissions, dir);
  if (place)
    throw new InputError(`${submissions} is in ${join(dir, place)}, which grading writes to. Choose another --out.`);
  const { sources, feedback, grades, report } = LAYOUT;
  const foreign = [sources, feedback, grades, report].find((name) => existsSync(join(dir, name)));
  if (foreign && !isClassFolder(dir))
    throw new InputError(
      `${dir} is not a class folder, and grading would replace its ${foreign}. Choose another --out.`,
    );
}
