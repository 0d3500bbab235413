import { type Dirent, existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import { sortedBy } from "../intake/submission";

/** A folder in memory. Paths are relative, with forward slashes. */
export type Files = Map<string, Buffer>;

const CLUTTER = /^(?:node_modules|\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** The sorted paths of all files and links under `folder`, which need not exist. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new InputError(`cannot read ${folder}: ${causeOf(error)}.`);
  }
  return sortedBy(entries, ({ name }) => name)
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name,
    );
}

/** Refuses a link, which could lead to a solution under a harmless name. */
export function readFile(path: string): Buffer {
  try {
    if (lstatSync(path).isFile()) return readFileSync(path);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
  throw new InputError(`${path} is a link or a special file. Put an ordinary file in its place.`);
}

export function readFiles(folder: string, paths: string[] = listFiles(folder)): Files {
  return new Map(paths.map((path) => [path, readFile(join(folder, path))]));
}

export function under(folder: string, files: Files): Files {
  return new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
}

export function only(files: Files, keep: (path: string) => boolean): Files {
  return new Map([...files].filter(([path]) => keep(path)));
}

export function json(value: unknown): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
