import { closeSync, fsyncSync, mkdirSync, openSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { sync as writeAtomically } from "write-file-atomic";
import { causeOf, InputError } from "./input-error";

/**
 * Writes a whole file or leaves the earlier one as it was. Makes the folders on the way.
 * With `flush`, it is on the disk by the time that this returns. Without, a power cut may lose it.
 */
export function writeWhole(path: string, content: string | Buffer, { flush = true } = {}): void {
  try {
    const folder = resolve(dirname(path));
    const made = mkdirSync(folder, { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // Renaming over a device or a pipe, such as /dev/null, would replace it.
      writeFileSync(path, content);
      return;
    }
    // The library's own write takes a short one for success on a nearly full disk, so it is given nothing to write.
    writeAtomically(path, "", { fsync: flush, tmpfileCreated: (partial) => writeFileSync(partial, content) });
    if (!flush) return;
    flushFolder(folder);
    for (let each = folder; made && each.length >= made.length; each = dirname(each)) flushFolder(dirname(each));
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Makes the names in a folder last. Windows and some network disks cannot, and have no other way. */
export function flushFolder(path: string): void {
  try {
    const folder = openSync(path, "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EIO") throw error;
  }
}
