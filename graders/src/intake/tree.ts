import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import { decodeText } from "../base/text-encoding";

/** Folders and zips are both seen as trees of these. Nothing is read until it is asked for. */
export type Entry = FileEntry | FolderEntry | { kind: "link" | "special"; name: string };

export interface FolderEntry {
  kind: "folder";
  name: string;
  /** Listing it costs nothing and cannot fail. */
  inZip?: boolean;
  list(): Entry[];
}

export interface FileEntry {
  kind: "file";
  name: string;
  /** Its content is read piece by piece. Otherwise opening it unpacks all of it. */
  onDisk: boolean;
  /** Why opening it will fail, where its zip's list shows that. */
  fault?: string;
  /** `admit` is told how many bytes there will be at most, before any is read, and refuses by throwing. */
  open(admit: (size: number) => void): Promise<Content>;
}

export interface Content {
  size: number;
  /** Shorter than `length` where the content ends. */
  slice(position: number, length: number): Buffer;
  close(): void;
}

export function inMemory(bytes: Buffer): Content {
  return { size: bytes.length, slice: (from, length) => bytes.subarray(from, from + length), close: () => {} };
}

export async function readBytes(file: FileEntry, admit: (size: number) => void): Promise<Buffer> {
  const content = await file.open(admit);
  try {
    return content.slice(0, content.size);
  } finally {
    content.close();
  }
}

/** Paths are bytes here, because an unzipped name need not be valid UTF-8. */
export function entryOnDisk(
  path: Buffer,
  name: string,
  type: Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">,
): Entry {
  if (type.isDirectory()) return { kind: "folder", name, list: () => listFolder(path) };
  if (type.isFile()) return { kind: "file", name, onDisk: true, open: async (admit) => openFile(path, admit) };
  return { kind: type.isSymbolicLink() ? "link" : "special", name };
}

function listFolder(path: Buffer): Entry[] {
  const children = readdirSync(path, { withFileTypes: true, encoding: "buffer" });
  return children.map((child) =>
    entryOnDisk(
      Buffer.concat([path, Buffer.from("/"), child.name]),
      decodeText(child.name).text.normalize("NFC"),
      child,
    ),
  );
}

function openFile(path: Buffer, admit: (size: number) => void): Content {
  // The flags hold even if a link or a pipe has taken the file's place since its folder was listed.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { size } = fstatSync(descriptor);
    admit(size);
    const slice = (position: number, length: number): Buffer => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
    };
    return { size, slice, close: () => closeSync(descriptor) };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}
