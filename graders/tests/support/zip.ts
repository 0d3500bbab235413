import { ZipFile } from "yazl";

/** A file's content, or `{ link }` for a symbolic link. A path that ends in `/` is a folder. */
export type ZipContent = string | Buffer | { link: string };

/** Builds a zip in memory. Names are written as given, even with backslashes, `..` or a leading slash. */
export async function zip(files: Record<string, ZipContent> | [string, ZipContent][], { compress = true } = {}) {
  const archive = new ZipFile();
  const { entries } = archive as unknown as { entries: { utf8FileName: Buffer }[] };
  for (const [path, content] of Array.isArray(files) ? files : Object.entries(files)) {
    const isLink = typeof content === "object" && "link" in content;
    const bytes = Buffer.from(isLink ? content.link : content);
    // yazl refuses or mends unusual names, so the real one replaces a stand-in before anything is written.
    archive.addBuffer(bytes, "name", { mtime: new Date(2026, 0, 1), mode: isLink ? 0o120777 : 0o100644, compress });
    entries[entries.length - 1].utf8FileName = Buffer.from(path);
  }
  archive.end();
  const chunks: Buffer[] = [];
  for await (const chunk of archive.outputStream) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}
