import { statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { lentPath } from "./lent-helpers";

/** Which of a suite's relative imports mean the student's program. Any other is a helper, and is the kit's own. */
export interface ImportRules {
  /** From an absolute path without its ending to the name of one of the assignment's files. */
  files: Record<string, string>;
  /** Any import that leads into one of these folders is the student's too, under a name in `src/`. */
  folders: string[];
  /** Helpers that every suite is taken to import first. */
  setup?: string[];
  /** A helper that the folder `by` lacks is looked for in `from`. */
  borrowed?: { by: string; from: string };
}

export type ImportTarget = { helper: string } | { submission: string };

const ENDINGS = [".ts", ".js", ".cjs", ".mjs", ".cts", ".mts", ".json"];

export const withoutEnding = (path: string): string => path.replace(/\.(?:[cm]?[jt]s|json)$/, "");

export function importTarget(
  { files, folders, borrowed }: ImportRules,
  from: string,
  specifier: string,
): ImportTarget | undefined {
  const target = resolve(dirname(from), specifier);
  const name = files[withoutEnding(target)] ?? files[join(target, "index")];
  // `sum.json` beside `sum.js` is data.
  if (name && name.endsWith(".json") >= target.endsWith(".json")) return { submission: name };
  const folder = folders.find((candidate) => target.startsWith(candidate + sep));
  if (folder) return { submission: `src/${relative(folder, target).replaceAll(sep, "/")}` };
  const isBorrowed = borrowed && target.startsWith(borrowed.by + sep);
  const elsewhere = lentPath(target) ?? (isBorrowed && join(borrowed.from, relative(borrowed.by, target)));
  const helper = moduleAt(target) ?? (elsewhere ? moduleAt(elsewhere) : undefined);
  return helper === undefined ? undefined : { helper };
}

/** The file on disk that an import of this absolute path would load. */
export function moduleAt(target: string): string | undefined {
  const withEndings = (stem: string): string[] => ENDINGS.map((ending) => stem + ending);
  return [target.replace(/\.js$/, ".ts"), target, ...withEndings(target), ...withEndings(join(target, "index"))].find(
    (path) => kindAt(path) === "file",
  );
}

/** Any text may be given as the path. */
export function kindAt(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : undefined;
  } catch {
    return undefined;
  }
}
