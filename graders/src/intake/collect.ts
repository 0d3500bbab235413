import { causeOf } from "../base/input-error";
import type { SourceFile } from "../base/source-file";
import { documentOf } from "./documents";
import { admitSource, decodeCode, holdsArchive, refuseOtherArchives } from "./file-formats";
import { isArchive, isClutter, languageOf, safeSegments, withoutSourceEnding } from "./file-names";
import { LIMITS, overLimit, overSize, Unreadable } from "./limits";
import { readsAsTypeScript } from "./source-text";
import { type Submission, sortedBy, submissionOf, type Unread } from "./submission";
import { type Entry, type FileEntry, readBytes } from "./tree";
import { listZip } from "./zip-tree";

/** A fault that gives up the whole zip that is being read or, outside any, the submission. */
class Overflow extends Unreadable {}

/** A class's file that a stray dot has hidden, or iCloud's stand-in for it. Tools' own start in lower case. */
const HIDDEN_CLASS = /^\.[A-Z]\w*\.ts(?:\.icloud)?$/;

interface Place {
  /** Empty, or ending in a slash. */
  prefix: string;
  folderDepth: number;
  zipDepth: number;
}

/** Reads a submission from the entries at its top. Whatever is wrong with them ends up in `unread`. */
export async function collect(name: string, list: () => Entry[]): Promise<Submission> {
  const collector = new Collector();
  await collector.allOrNothing("", () => collector.addAll(list(), { prefix: "", folderDepth: 0, zipDepth: 0 }));
  const { files, others, documents, unread } = collector;
  return { ...submissionOf(name, withDistinctPaths(files)), others, documents, unread };
}

class Collector {
  readonly files: SourceFile[] = [];
  readonly others: string[] = [];
  readonly documents: SourceFile[] = [];
  readonly unread: Unread[] = [];
  /** What is held in memory. It is given back when a zip is given up. */
  private held = { entries: 0, tsBytes: 0, otherBytes: 0 };
  /** Work that was done. It is never given back, so many bad zips cost no more than one. */
  private readonly spent = { zips: 0, zipEntries: 0, innerZipBytes: 0, documents: 0, documentBytes: 0 };

  async allOrNothing(path: string, read: () => Promise<void>): Promise<void> {
    const held = { ...this.held };
    const lengths = [this.files.length, this.others.length, this.documents.length, this.unread.length];
    try {
      await read();
    } catch (error) {
      this.held = held;
      [this.files.length, this.others.length, this.documents.length, this.unread.length] = lengths;
      this.unread.push({ path, kind: "container", cause: causeOf(error) });
    }
  }

  async addAll(all: Entry[], place: Place): Promise<void> {
    const entries = all.filter(({ name }) => !safeSegments(name).some(isClutter) || HIDDEN_CLASS.test(name));
    this.held.entries += entries.length;
    if (this.held.entries > LIMITS.entries) throw overLimit(LIMITS.entries, "files and folders", Overflow);
    // Zips come last, so that they cannot use up a limit that the files beside them need.
    for (const entry of sortedBy(entries, ({ name }) => `${Number(isArchive(name))}${name}`)) {
      const path = place.prefix + (safeSegments(entry.name).join("/") || "_");
      try {
        await this.add(entry, path, place, entries.length === 1 && place.prefix === "");
      } catch (error) {
        if (error instanceof Overflow) throw error;
        this.unread.push({ path, kind: entry.kind === "folder" ? "container" : "source", cause: causeOf(error) });
      }
    }
  }

  private async add(entry: Entry, path: string, place: Place, alone: boolean): Promise<void> {
    if (entry.kind === "folder") {
      if (place.folderDepth === LIMITS.folderDepth) throw overLimit(LIMITS.folderDepth, "folders inside each other");
      await this.addAll(entry.list(), { ...place, prefix: `${path}/`, folderDepth: place.folderDepth + 1 });
    } else if (entry.kind !== "file") {
      const cause =
        entry.kind === "link" ? "it is a symbolic link, and links are never followed" : "it is not a regular file";
      this.unread.push({ path, kind: "link", cause });
    } else if (languageOf(path)) {
      await this.addSource(entry, path);
    } else {
      const bytes = isArchive(path) ? undefined : await this.peek(entry, path);
      if (!isArchive(path) && !(bytes && holdsArchive(bytes))) return this.addDocument(path, bytes);
      // A zip that is the whole submission adds nothing to the paths, so it is graded exactly as its content is.
      const inside = { ...place, prefix: alone ? "" : `${path}/`, zipDepth: place.zipDepth + 1 };
      await this.allOrNothing(path, () => this.addZip(entry, path, inside));
    }
  }

  /** The content of a file whose name promises no code, if it is worth having and there is room for it. */
  private async peek(file: FileEntry, path: string): Promise<Buffer | undefined> {
    if (/\.(?:mp4|mov|mkv|map|lock)$|(?:^|\/)coverage\//i.test(path) || ++this.spent.documents > LIMITS.documents)
      return undefined;
    const admit = (size: number): void => {
      if (this.spent.documentBytes + size > LIMITS.documentBytes) throw overSize(LIMITS.documentBytes, "of documents");
      this.spent.documentBytes += size;
    };
    return readBytes(file, admit).catch(() => undefined);
  }

  private async addDocument(path: string, bytes: Buffer | undefined): Promise<void> {
    const document = bytes ? await documentOf(path, bytes) : { path, text: "" };
    const isSmall = document.text.length <= LIMITS.fileBytes;
    if (isSmall && !document.bytes && /(?:^|\/)[^./]+$|\.te?xt$/i.test(path) && readsAsTypeScript(document.text)) {
      this.files.push(document);
    } else {
      this.others.push(path);
      this.documents.push(isSmall ? document : { path, text: "", bytes });
    }
  }

  private async addSource(file: FileEntry, path: string): Promise<void> {
    const bytes = await readBytes(file, (size) => {
      admitSource(size);
      if (languageOf(path) === "ts") {
        this.held.tsBytes += size;
        if (this.held.tsBytes > LIMITS.sourceBytes) throw overSize(LIMITS.sourceBytes, "of TypeScript", Overflow);
      } else {
        // These are mostly build output, and matter only if they are imported.
        if (this.held.otherBytes + size > LIMITS.sourceBytes)
          throw overSize(LIMITS.sourceBytes, "of JavaScript and JSON");
        this.held.otherBytes += size;
      }
    });
    this.files.push({ path, text: decodeCode(bytes) });
  }

  private async addZip(file: FileEntry, path: string, inside: Place): Promise<void> {
    if (inside.zipDepth > LIMITS.zipDepth) throw overLimit(LIMITS.zipDepth, "zips inside each other");
    if (++this.spent.zips > LIMITS.zips) throw overLimit(LIMITS.zips, "zips");
    const content = await file.open((size) => {
      if (file.onDisk) return;
      if (this.spent.innerZipBytes + size > LIMITS.innerZipBytes)
        throw overSize(LIMITS.innerZipBytes, "for zips inside a zip");
      this.spent.innerZipBytes += size;
    });
    try {
      refuseOtherArchives(path, content);
      const entries = await listZip(content, (count) => {
        if (this.spent.zipEntries + count > LIMITS.zipEntries) throw overLimit(LIMITS.zipEntries, "zip entries");
        this.spent.zipEntries += count;
      });
      await this.addAll(entries, inside);
    } finally {
      content.close();
    }
  }
}

/** A zip can hold one path twice. The second file is named as a browser would name it, so that it stays a candidate. */
function withDistinctPaths(files: SourceFile[]): SourceFile[] {
  const taken = new Set(files.map(({ path }) => path));
  const copies = new Map<string, number>();
  return files.map(({ path, text }) => {
    const start = withoutSourceEnding(path);
    let copy = copies.get(path) ?? 0;
    let distinct = path;
    while (copy > 0 && taken.has(distinct)) distinct = `${start} (${copy++})${path.slice(start.length)}`;
    copies.set(path, copy || 1);
    taken.add(distinct);
    return { path: distinct, text };
  });
}
