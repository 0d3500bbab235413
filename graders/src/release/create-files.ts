import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import type { Files } from "./files";

/** Creates all the files under `root`, or none. It never replaces one. */
export function createFiles(root: string, files: Files): void {
  const created: string[] = [];
  let target = root;
  // A listener cannot run in the middle of synchronous code, so Ctrl-C cannot leave half of the files.
  const finishFirst = (): void => {};
  process.on("SIGINT", finishFirst).on("SIGTERM", finishFirst);
  try {
    for (const [path, content] of files) {
      target = resolve(root, path);
      const folder = mkdirSync(dirname(target), { recursive: true });
      if (folder) created.push(folder);
      const descriptor = openSync(target, "wx");
      created.push(target);
      try {
        writeFileSync(descriptor, content);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    for (const path of created) rmSync(path, { recursive: true, force: true });
    throw new InputError(`cannot write ${target}: ${causeOf(error)}. Nothing was written.`);
  } finally {
    process.off("SIGINT", finishFirst).off("SIGTERM", finishFirst);
  }
}

/** The sorted names in a folder that is about to be written to, and that need not exist. */
export function entriesOf(dir: string): string[] {
  if (dir === "") throw new InputError('the folder has no name. Use "." for the current one.');
  try {
    const stats = statSync(dir, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) return stats ? readdirSync(dir).sort() : [];
  } catch (error) {
    throw new InputError(`cannot use ${dir}: ${causeOf(error)}.`);
  }
  throw new InputError(`${dir} is a file. Name a folder.`);
}
