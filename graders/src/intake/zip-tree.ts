import { isUtf8 } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { isClutter, safeSegments } from "./file-names";
import { LIMITS, Unreadable } from "./limits";
import type { Content, Entry } from "./tree";

const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED_FLAG = 0x1;
const UTF8_FLAG = 0x800;
const DAMAGED = "the zip is damaged or incomplete";
const ENCRYPTED = "the zip is encrypted with a password";

/** The part of a zip's record that reading needs. A class's download keeps one for every file. */
type Packed = Pick<
  yauzl.Entry,
  | "relativeOffsetOfLocalHeader"
  | "compressedSize"
  | "uncompressedSize"
  | "compressionMethod"
  | "generalPurposeBitFlag"
  | "crc32"
>;

interface Branch {
  entries: Entry[];
  folders: Map<string, Branch>;
}

class ContentReader extends yauzl.RandomAccessReader {
  constructor(private readonly content: Content) {
    super();
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    Promise.resolve()
      .then(() => this.content.slice(position, length).copy(into, offset))
      .then((bytesRead) => done(null, bytesRead))
      .catch(done);
  }
}

/** The top of a zip, readable while `content` is open. `admit` is told the number of entries and refuses by throwing. */
export async function listZip(content: Content, admit: (entries: number) => void): Promise<Entry[]> {
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  const top: Branch = { entries: [], folders: new Map() };
  try {
    const zip = await yauzl.fromRandomAccessReaderPromise(new ContentReader(content), content.size, options);
    admit(zip.entryCount);
    for await (const record of zip.eachEntry()) add(top, record, (name) => fileIn(zip, content, name, pack(record)));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(/encryption/.test(String(error)) ? ENCRYPTED : DAMAGED);
  }
  return top.entries;
}

function add(top: Branch, record: yauzl.Entry, file: (name: string) => Entry): void {
  // macOS writes UTF-8 names without saying so.
  const flags = isUtf8(record.fileNameRaw) ? UTF8_FLAG : record.generalPurposeBitFlag;
  const path = yauzl.getFileNameLowLevel(flags, record.fileNameRaw, record.extraFields, false);
  const folders = safeSegments(path);
  const name = path.endsWith("/") ? undefined : folders.pop();
  let branch = top;
  // What lies far below the depth limit is never looked at, so it need not be kept.
  for (const folder of folders.slice(0, 2 * LIMITS.folderDepth)) {
    branch = branch.folders.get(folder) ?? addFolder(branch, folder);
    if (isClutter(folder)) return;
  }
  const isLink = ((record.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
  if (name) branch.entries.push(isLink ? { kind: "link", name } : file(name));
}

function addFolder(parent: Branch, name: string): Branch {
  const branch: Branch = { entries: [], folders: new Map() };
  parent.folders.set(name, branch);
  parent.entries.push({ kind: "folder", name, list: () => branch.entries });
  return branch;
}

function pack(record: Packed): Packed {
  return {
    relativeOffsetOfLocalHeader: record.relativeOffsetOfLocalHeader,
    compressedSize: record.compressedSize,
    uncompressedSize: record.uncompressedSize,
    compressionMethod: record.compressionMethod,
    generalPurposeBitFlag: record.generalPurposeBitFlag,
    crc32: record.crc32,
  };
}

function fileIn(zip: yauzl.ZipFile, content: Content, name: string, packed: Packed): Entry {
  const open = async (admit: (size: number) => void): Promise<Content> => {
    if (packed.generalPurposeBitFlag & ENCRYPTED_FLAG) throw new Unreadable(ENCRYPTED);
    if (packed.compressionMethod !== STORED && packed.compressionMethod !== DEFLATED) {
      throw new Unreadable(`the zip uses compression method ${packed.compressionMethod}, not the usual Deflate`);
    }
    admit(packed.uncompressedSize);
    const bytes = await unpack(zip, content, packed).catch(() => undefined);
    if (!bytes || crc32(bytes) !== packed.crc32) throw new Unreadable(DAMAGED);
    return { size: bytes.length, slice: (from, length) => bytes.subarray(from, from + length), close: () => {} };
  };
  return { kind: "file", name, onDisk: false, open };
}

/** Never gives more than the declared size, which is what was admitted. A file that holds more counts as damaged. */
async function unpack(zip: yauzl.ZipFile, content: Content, packed: Packed): Promise<Buffer> {
  const size = packed.uncompressedSize;
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(packed as yauzl.Entry, { minimal: true });
  if (packed.compressionMethod === STORED) return content.slice(fileDataStart, size);
  if (size === 0) return Buffer.alloc(0);
  // Deflate makes nothing more than an eighth larger.
  const data = content.slice(fileDataStart, Math.min(packed.compressedSize, Math.ceil(size * 1.2) + 1024));
  return inflateRawSync(data, { maxOutputLength: size, chunkSize: size + 64 });
}
