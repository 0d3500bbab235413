import { crc32, deflateRawSync } from "node:zlib";
import { zipLibrary } from "../../src/base/zip";

/** A file's content, a symbolic link, or a file whose headers are as a faulty or unusual zip program writes them. */
export type ZipContent =
  | string
  | Buffer
  | { link: string }
  | { content: string | Buffer; size?: number; crc?: number; flags?: number; method?: number; rawName?: Buffer };

const UTF8_NAME = 0x800;

/**
 * Builds a zip in memory, of up to 65,535 entries. Names are written as given, even with backslashes, `..` or a leading
 * slash, which zip libraries refuse to do. A name that ends in `/` is a folder.
 */
export function zip(files: Record<string, ZipContent> | [string, ZipContent][], { compress = true } = {}) {
  const entries = Array.isArray(files) ? files : Object.entries(files);
  const body: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, given] of entries) {
    const plain = typeof given === "string" || Buffer.isBuffer(given);
    const isLink = !plain && "link" in given;
    const file = plain ? { content: given } : "link" in given ? { content: given.link } : given;
    const bytes = Buffer.from(file.content);
    const data = compress ? deflateRawSync(bytes) : bytes;
    const name = file.rawName ?? Buffer.from(path);
    const header = Buffer.concat([
      shorts(20, file.flags ?? UTF8_NAME, file.method ?? (compress ? 8 : 0), 0, 0x21),
      longs(file.crc ?? crc32(bytes), data.length, file.size ?? bytes.length),
      shorts(name.length, 0),
    ]);
    const local = Buffer.concat([longs(0x04034b50), header, name, data]);
    const mode = (isLink ? 0o120777 : 0o100644) * 0x10000;
    directory.push(
      Buffer.concat([longs(0x02014b50), shorts(0x314), header, shorts(0, 0, 0), longs(mode, offset), name]),
    );
    body.push(local);
    offset += local.length;
  }
  const listing = Buffer.concat(directory);
  const end = [
    longs(0x06054b50),
    shorts(0, 0, entries.length, entries.length),
    longs(listing.length, offset),
    shorts(0),
  ];
  return Buffer.concat([...body, listing, ...end]);
}

export async function unzipped(content: Buffer) {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await zipLibrary();
  const files = new Map<string, Buffer>();
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(content))).getEntries()) {
    if (!entry.directory) files.set(entry.filename, Buffer.from(await entry.getData(new Uint8ArrayWriter())));
  }
  return files;
}

const shorts = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
