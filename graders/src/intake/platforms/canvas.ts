import { isArchive, languageOf, stemOf, withoutUploadSuffix } from "../file-names";
import { classesIn, exportsIn } from "../source-text";
import { info, listed, review } from "../wording";
import { type CanvasEntry, parseCanvasEntries } from "./canvas-names";
import type { ReturnAddress, UnusedEntry } from "./handed-in";
import { groupsOf, type HandIn, type Layout, setAside } from "./layout";
import { importedStems, peekAt } from "./peek";

export const canvas: Layout = {
  platform: "canvas",

  claim(entries) {
    const parsed = parseCanvasEntries(entries);
    const ids = new Set(parsed.map(({ id }) => id));
    const people = new Set(parsed.map(({ id, name }) => `${id} ${name}`));
    // Canvas has one name for an id. Many names with one number are files such as `someone_2026_10_work.zip`.
    return people.size < 2 * ids.size ? parsed.map(({ entry }) => entry) : [];
  },

  async sort(claimed) {
    const handIns: HandIn[] = [];
    const unused: UnusedEntry[] = [];
    for (const own of groupsOf(parseCanvasEntries(claimed), ({ id }) => id)) handIns.push(await handInOf(own, unused));
    return { handIns, unused };
  },
};

async function handInOf(own: CanvasEntry[], unused: UnusedEntry[]): Promise<HandIn> {
  const newestFirst = own.toSorted(
    (a, b) => (b.attachment ?? 0) - (a.attachment ?? 0) || b.file.length - a.file.length,
  );
  const uploads = newestFirst.filter(({ attachment }) => attachment !== undefined);
  const { id, name, late, anonymous, file } = newestFirst[0];
  const handIn: HandIn = { id, name, late, anonymous: anonymous || undefined, notes: [], entries: [] };
  const pages = newestFirst.slice(uploads.length);
  handIn.entered = pages.map((page) => ({ ...page.entry, name: page.file }));
  if (uploads.length === 0) {
    handIn.notes.push(review(`Only a ${file === "link.html" ? "link" : "text entry"} was handed in, with no file.`));
    return handIn;
  }
  unused.push(...pages.map(({ entry }) => setAside(entry, "a text or link entry beside files")));
  const renamed = uploads.some((upload) => withoutUploadSuffix(upload.file) !== upload.file);
  const imported = await importedStems(renamed ? uploads.map(({ entry }) => entry) : []);
  // A number that an import spells out is the student's own, as in `./part-2`.
  const firstName = (upload: CanvasEntry): string =>
    imported.has(stemOf(upload.file).toLowerCase()) ? upload.file : withoutUploadSuffix(upload.file);
  const earlier: HandIn["earlier"] = [];
  const returnTo: ReturnAddress[] = [];
  for (const alike of groupsOf(uploads, (upload) => firstName(upload).toLowerCase())) {
    const files = await versionsAmong(alike);
    for (const [latest, ...replaced] of files) {
      const path = files.length > 1 ? latest.file : firstName(latest);
      handIn.entries.push({ ...latest.entry, name: path });
      returnTo.push({ entry: latest.entry.name, path });
      earlier.push(...replaced.map((upload) => ({ entries: [{ ...upload.entry, name: upload.file }] })));
      unused.push(...replaced.map(({ entry }) => setAside(entry, "a later upload replaces what it has again")));
      if (replaced.length > 0)
        handIn.notes.push(
          info(`Took ${listed([latest.file])}, the latest of ${replaced.length + 1} uploads of that file.`),
        );
    }
  }
  return { ...handIn, earlier, keeps: "always", returnTo };
}

/**
 * Sorts uploads that differ only by Canvas's number into the versions of each file, newest first. The zip holds one
 * attempt, so `part-1.ts` and `part-2.ts` may be two files: they are if they declare different things.
 */
async function versionsAmong(uploads: CanvasEntry[]): Promise<CanvasEntry[][]> {
  if (uploads.length === 1 || isArchive(uploads[0].file)) return [uploads];
  if (!languageOf(uploads[0].file)) return groupsOf(uploads, ({ file }) => file);
  const files: { declared: string[]; readable: boolean; versions: CanvasEntry[] }[] = [];
  for (const upload of uploads) {
    const text = await peekAt(upload.entry);
    const declared = classesIn(text).length > 0 ? classesIn(text) : exportsIn(text);
    const isVersion = (later: (typeof files)[number]): boolean =>
      declared.length === 0 ||
      declared.some((name) => later.declared.includes(name)) ||
      later.versions[0].file === upload.file ||
      !later.readable;
    const later = files.find(isVersion);
    if (later) later.versions.push(upload);
    else files.push({ declared, readable: text.trim() !== "", versions: [upload] });
  }
  return files.map(({ versions }) => versions);
}
