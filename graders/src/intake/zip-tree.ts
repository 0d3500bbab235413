import { crc32, inflateRawSync } from "node:zlib";
import type { FileEntry as ZipFile, Entry as ZipRecord } from "@zip.js/zip.js";
import { zipLibrary } from "../base/zip";
import { isClutter, safeSegments } from "./file-names";
import { LIMITS, Unreadable } from "./limits";
import { type Content, type Entry, inMemory } from "./tree";

const [STORED, DEFLATE, DEFLATE_64] = [0, 8, 9];
const LOCAL_HEADER_BYTES = 30;
const DAMAGED = "the zip is damaged or incomplete";
const ENCRYPTED = "the zip is encrypted with a password";

/**
 * The part of a zip's record that reading needs. A class's download keeps one for every file, and the library's own
 * takes 7 KB, so that is kept only for Deflate64, which Node cannot unpack.
 */
interface Packed
  extends Pick<
    ZipFile,
    "offset" | "compressedSize" | "uncompressedSize" | "compressionMethod" | "encrypted" | "crc32"
  > {
  record?: ZipFile;
}

interface Branch {
  entries: Entry[];
  folders: Map<string, Branch>;
}

/** The top of a zip, readable while `content` is open. `admit` is told the number of entries and refuses by throwing. */
export async function listZip(content: Content, admit: (entries: number) => void): Promise<Entry[]> {
  const { Reader, ZipReader } = await zipLibrary();
  const reader = Object.assign(new Reader(undefined), {
    size: content.size,
    readUint8Array: async (from: number, length: number) =>
      new Uint8Array(content.slice(from, Math.max(0, Math.min(length, content.size - from)))),
  });
  const top: Branch = { entries: [], folders: new Map() };
  let declared = 0;
  let listed = 0;
  const options: { onprogress?: (done: number, total: number) => void } = {
    // The first report gives the total. Each further one would cost as much as its entry.
    onprogress(_, total) {
      declared = total;
      options.onprogress = undefined;
    },
  };
  try {
    for await (const record of new ZipReader(reader, { strictness: "tolerant" }).getEntriesGenerator(options)) {
      // A zip may hold more than it declares.
      if (++listed === 1 || listed > declared) admit(listed === 1 ? declared : 1);
      add(top, record, content);
    }
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(/encrypt/i.test(String(error)) ? ENCRYPTED : DAMAGED);
  }
  return top.entries;
}

function add(top: Branch, record: ZipRecord, content: Content): void {
  const folders = safeSegments(record.filename);
  const name = record.directory || record.filename.endsWith("\\") ? undefined : folders.pop();
  let branch = top;
  // What lies far below the depth limit is never looked at, so it need not be kept.
  for (const folder of folders.slice(0, 2 * LIMITS.folderDepth)) {
    branch = branch.folders.get(folder) ?? addFolder(branch, folder);
    if (isClutter(folder)) return;
  }
  if (name && !record.directory)
    branch.entries.push(record.symlink ? { kind: "link", name } : fileIn(content, name, pack(record)));
}

function addFolder(parent: Branch, name: string): Branch {
  const branch: Branch = { entries: [], folders: new Map() };
  parent.folders.set(name, branch);
  parent.entries.push({ kind: "folder", name, inZip: true, list: () => branch.entries });
  return branch;
}

function pack(record: ZipFile): Packed {
  const { offset, compressedSize, uncompressedSize, compressionMethod, encrypted, crc32 } = record;
  const kept = compressionMethod === DEFLATE_64 ? record : undefined;
  return { offset, compressedSize, uncompressedSize, compressionMethod, encrypted, crc32, record: kept };
}

function fileIn(content: Content, name: string, packed: Packed): Entry {
  const fault = faultOf(packed);
  const open = async (admit: (size: number) => void): Promise<Content> => {
    if (fault) throw new Unreadable(fault);
    admit(packed.uncompressedSize);
    const bytes = await unpack(content, packed).catch(() => undefined);
    if (!bytes || crc32(bytes) !== packed.crc32) throw new Unreadable(DAMAGED);
    return inMemory(bytes);
  };
  return { kind: "file", name, onDisk: false, fault, open };
}

function faultOf({ encrypted, compressionMethod }: Packed): string | undefined {
  if (encrypted) return ENCRYPTED;
  if ([STORED, DEFLATE, DEFLATE_64].includes(compressionMethod)) return undefined;
  return `the zip uses compression method ${compressionMethod}, not the usual Deflate`;
}

/** Never gives more than the declared size, which is what was admitted. A file that holds more counts as damaged. */
async function unpack(content: Content, packed: Packed): Promise<Buffer> {
  const size = packed.uncompressedSize;
  if (size === 0) return Buffer.alloc(0);
  if (packed.record) {
    const bytes = Buffer.alloc(size);
    let filled = 0;
    const write = (chunk: Uint8Array): void => {
      bytes.set(chunk, filled);
      filled += chunk.length;
    };
    await packed.record.getData(new WritableStream({ write }));
    return bytes;
  }
  const header = content.slice(packed.offset, LOCAL_HEADER_BYTES);
  const start = packed.offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
  if (packed.compressionMethod === STORED) return content.slice(start, size);
  // Deflate makes nothing more than an eighth larger.
  const data = content.slice(start, Math.min(packed.compressedSize, Math.ceil(size * 1.2) + 1024));
  return inflateRawSync(data, { maxOutputLength: size, chunkSize: size + 64 });
}
