import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { causeOf, InputError } from "./input-error";

/** Writes a whole file or leaves the earlier one as it was. Makes the folders on the way. */
export function writeWhole(path: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming over a device or a pipe, such as /dev/null, would replace it.
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else writeFileAtomic.sync(path, content);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${causeOf(error)}.`);
  }
}
