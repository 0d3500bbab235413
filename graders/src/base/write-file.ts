import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import { causeOf, InputError } from "./input-error";

/**
 * Writes a whole file or leaves the earlier one as it was. Makes the folders on the way.
 * write-file-atomic is no use here: on a nearly full disk it takes a short write for success.
 */
export function writeWhole(path: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming over a device or a pipe, such as /dev/null, would replace it.
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else replace(existing ? realpathSync(path) : path, content, existing?.mode);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${causeOf(error)}.`);
  }
}

function replace(path: string, content: string | Buffer, mode: number | undefined): void {
  const partial = join(dirname(path), `.rollcall-${process.pid}-${threadId}.tmp`);
  try {
    writeFileSync(partial, content, { mode, flush: true });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
