import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../../base/source-file";
import { isPlainText } from "../../intake/file-formats";
import { languageOf } from "../../intake/file-names";
import { sourcesPath } from "./layout";
import type { StudentRecord } from "./records";
import { storedPaths } from "./safe-name";

export function sourcePathsIn(record: StudentRecord): string[] {
  return [...new Set(record.assignments.flatMap(({ sources }) => sources))].sort();
}

/** A student's stored sources, under the paths that they had in the submission. */
export function readSources(dir: string, stem: string, record: StudentRecord): SourceFile[] {
  return [...storedPaths(sourcePathsIn(record))].flatMap(([path, stored]): SourceFile[] => {
    try {
      const storedAt = `${sourcesPath(stem)}/${stored}`;
      const bytes = readFileSync(join(dir, storedAt));
      // Code is stored as text whatever characters it holds.
      if (languageOf(path) || isPlainText(bytes)) return [{ path, text: bytes.toString() }];
      return [{ path, text: `This is not a text file. It is in the class folder, as ${storedAt}`, bytes, storedAt }];
    } catch {
      // Sources are only shown, so a score stands without them.
      return [];
    }
  });
}

/** Each source with its path in the class folder. */
export function sourceFiles(stem: string, sources: readonly SourceFile[]): [string, string | Buffer][] {
  const stored = storedPaths(sources.map(({ path }) => path));
  return sources.map(({ path, text, bytes }) => [`${sourcesPath(stem)}/${stored.get(path)}`, bytes ?? text]);
}

/** Removes everything under `folder` but the `wanted` files. All paths are relative to `dir`. */
export function removeAllBut(dir: string, folder: string, wanted: readonly string[]): void {
  if (!existsSync(join(dir, folder))) return;
  for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory() && wanted.some((file) => file.startsWith(`${path}/`))) removeAllBut(dir, path, wanted);
    else if (!entry.isFile() || !wanted.includes(path)) rmSync(join(dir, path), { recursive: true, force: true });
  }
}
