import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import { holdsArchive, isZip, SIGNATURE_BYTES } from "./file-formats";
import { isArchive } from "./file-names";
import { type Entry, entryOnDisk, type FileEntry, type FolderEntry } from "./tree";

/** Opens the path on the command line. It is the user's own choice, so here alone a link is followed. */
export async function openGivenPath(path: string): Promise<FileEntry | FolderEntry> {
  let entry: Entry;
  try {
    const real = realpathSync.native(path, "buffer");
    accessSync(real, constants.R_OK);
    entry = entryOnDisk(real, basename(resolve(path)).normalize("NFC"), statSync(real));
    if (entry.kind === "folder") return entry;
    if (entry.kind === "file") return (await isUnnamedZip(entry)) ? { ...entry, name: `${entry.name}.zip` } : entry;
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
  throw new InputError(`cannot read ${path}: it is not a regular file. Give a folder, a zip or a source file.`);
}

async function isUnnamedZip(file: FileEntry): Promise<boolean> {
  if (isArchive(file.name) || /\.[a-z]+$/i.test(file.name)) return false;
  const content = await file.open(() => {});
  try {
    const start = content.slice(0, SIGNATURE_BYTES);
    return isZip(start) && holdsArchive(start);
  } finally {
    content.close();
  }
}
