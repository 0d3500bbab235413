import { stemOf, withoutUploadSuffix } from "../file-names";
import { info, listed, review } from "../wording";
import { type CanvasEntry, parseCanvasEntries } from "./canvas-names";
import type { UnusedEntry } from "./handed-in";
import { groupsOf, type HandIn, type Layout, setAside } from "./layout";
import { importedStems } from "./peek";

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
  if (uploads.length === 0) {
    handIn.notes.push(review(`Only a ${file === "link.html" ? "link" : "text entry"} was handed in, with no file.`));
    return handIn;
  }
  for (const { entry } of newestFirst.slice(uploads.length))
    unused.push(setAside(entry, "a text or link entry beside files"));
  const renamed = uploads.some((upload) => withoutUploadSuffix(upload.file) !== upload.file);
  const imported = await importedStems(renamed ? uploads.map(({ entry }) => entry) : []);
  // A number that an import spells out is the student's own, as in `./part-2`.
  const firstName = (upload: CanvasEntry): string =>
    imported.has(stemOf(upload.file).toLowerCase()) ? upload.file : withoutUploadSuffix(upload.file);
  for (const [latest, ...earlier] of groupsOf(uploads, (upload) => firstName(upload).toLowerCase())) {
    handIn.entries.push({ ...latest.entry, name: firstName(latest) });
    for (const { entry } of earlier) unused.push(setAside(entry, "a later upload replaces it"));
    if (earlier.length > 0)
      handIn.notes.push(
        info(`Took ${listed([latest.file])}, the latest of ${earlier.length + 1} uploads of that file.`),
      );
  }
  return handIn;
}
