import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/input-error";
import { writeWhole } from "../../base/write-file";

/**
 * Replaces the files under `root` that differ, in order. A kill or a full disk leaves each one whole.
 * What a run can make again is not flushed to the disk: that would cost more than grading a submission.
 */
export function replaceFiles(
  root: string,
  files: [path: string, content: string | Buffer][],
  { flush = false } = {},
): void {
  for (const [path, content] of files) {
    const [target, bytes] = [join(root, path), typeof content === "string" ? Buffer.from(content) : content];
    try {
      if (!holds(target, bytes)) writeWhole(target, bytes, { flush });
    } catch (error) {
      throw new InputError(`${(error as InputError).message} Put that right, then run the command again.`);
    }
  }
}

function holds(path: string, bytes: Buffer): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.size === bytes.length && readFileSync(path).equals(bytes);
  } catch {
    return false;
  }
}

/** What write-file-atomic calls a file until it is whole. */
const PARTIAL = /\.(json|html)\.\d+$|(^|[\\/])(grades|similar|roster)\.csv\.\d{5,}$/;

/** Removes what a killed run left behind in these folders of `root`. Only the holder of the lock may call it. */
export function removePartialFiles(root: string, folders: readonly string[]): void {
  for (const folder of folders) {
    try {
      for (const name of readdirSync(join(root, folder))) if (PARTIAL.test(name)) rmSync(join(root, folder, name));
    } catch {
      // They are never read, so one that cannot be removed does no harm.
    }
  }
}
