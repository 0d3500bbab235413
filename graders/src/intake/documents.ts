import type { SourceFile } from "../base/source-file";
import { decodeText } from "../base/text-encoding";
import { admitSource, decodeSource, isPlainText, isZip } from "./file-formats";
import { type Entry, inMemory, readBytes } from "./tree";
import { listZip } from "./zip-tree";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const OFFICE_TEXTS = [["word", "document.xml"], ["content.xml"]];
const MOST_OFFICE_PARTS = 1000;

/** A file that is not source code, with as much of its text as can be had without a viewer. */
export async function documentOf(path: string, bytes: Buffer): Promise<SourceFile> {
  if (!isPlainText(bytes)) return { path, text: isZip(bytes) ? await officeText(bytes).catch(() => "") : "", bytes };
  const text = decodeSource(bytes);
  return { path, text: /\.html?$/i.test(path) ? withoutMarkup(text) : text };
}

/** A file to show, and beside one that is not text, the text that could be read from it. */
export function withItsText(file: SourceFile): SourceFile[] {
  return file.bytes && file.text ? [{ path: `${file.path}.txt`, text: file.text }, file] : [file];
}

/** The words of HTML or of an office document's XML, a paragraph to a line. A link keeps its address. */
function withoutMarkup(markup: string): string {
  const character = (entity: string, name?: string, code?: string): string =>
    code === undefined ? (ENTITIES[name ?? ""] ?? entity) : String.fromCodePoint(Number(`0${code}`) % 0x110000);
  return markup
    .replace(/^[\s\S]*?<body\b[^<>]*>/i, "")
    .replace(/<a\s[^<>]{0,200}?href="([^"<>]*)"[^<>]*>/gi, "$1 ")
    .replace(/<(?:(?:w:)?br|text:line-break|\/(?:w:p|text:p|p|div|li|tr|pre|h\d))\b[^<>]*>\n?/gi, "\n")
    .replace(/<(?:w:tab|text:tab|text:s)\b[^<>]*>/g, "  ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:([a-z]+)|#(x[\da-f]{1,6}|\d{1,7}));/gi, character)
    .replaceAll("\u00a0", " ")
    .trim();
}

async function officeText(bytes: Buffer): Promise<string> {
  const top = await listZip(inMemory(bytes), (count) => {
    if (count > MOST_OFFICE_PARTS) throw new Error("it has too many parts for a document");
  });
  const part = OFFICE_TEXTS.map((path) => entryAt(top, path)).find((entry) => entry !== undefined);
  return part?.kind === "file" ? withoutMarkup(decodeText(await readBytes(part, admitSource)).text) : "";
}

function entryAt(entries: Entry[], [name, ...rest]: string[]): Entry | undefined {
  const entry = entries.find((candidate) => candidate.name === name);
  return entry?.kind === "folder" ? entryAt(entry.list(), rest) : entry;
}
