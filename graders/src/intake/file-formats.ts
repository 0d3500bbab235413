import { decodeText } from "../base/text-encoding";
import { baseName, isArchive, stemOf } from "./file-names";
import { LIMITS, overSize, Unreadable } from "./limits";
import type { Content } from "./tree";

/** Files get the wrong ending by being renamed, so their first bytes say what they are. */
const SIGNATURES: [RegExp, string][] = [
  [/^Rar!/, "a .rar archive"],
  [/^7z\xbc\xaf/, "a .7z archive"],
  [/^\p{Cc}\x8b/u, "a gzip (.tar.gz) archive"],
  [/^.{257}ustar {0,2}\0/s, "a .tar archive"],
  [/^%PDF-/, "a PDF document"],
  [/^\{\\rtf/, "a rich text (RTF) document"],
];

export const SIGNATURE_BYTES = 264;

export function isZip(start: Buffer): boolean {
  return start.toString("latin1", 0, 2) === "PK" && start[2] < 8;
}

/** What a file is, if it is a known format that we do not read. */
function foreignFormat(start: Buffer): string | undefined {
  const text = start.toString("latin1", 0, SIGNATURE_BYTES);
  return SIGNATURES.find(([signature]) => signature.test(text))?.[1];
}

export function isPlainText(bytes: Buffer): boolean {
  const start = bytes.subarray(0, 2048);
  return !isZip(start) && !foreignFormat(start) && !/[^\P{Cc}\s\x80-\x9f]/u.test(decodeText(start).text);
}

/** By its first bytes. An office document is a zip too, and its first part tells it from one that holds files. */
export function holdsArchive(bytes: Buffer): boolean {
  if (!isZip(bytes)) return foreignFormat(bytes)?.endsWith("archive") ?? false;
  return !/^(?:\[Content_Types\]|mimetype|_rels\/|word\/|docProps\/|Index\/|META-INF\/)/.test(
    bytes.toString("latin1", 30, 50),
  );
}

export function refuseOtherArchives(path: string, content: Content): void {
  const start = content.slice(0, SIGNATURE_BYTES);
  if (isZip(start)) return;
  const ending = baseName(path).slice(stemOf(path).length).toLowerCase();
  const format = ending === ".zip" || !isArchive(path) ? foreignFormat(start) : `a ${ending} archive`;
  if (format) throw new Unreadable(`it is ${format}, and only zip archives can be opened`);
}

export function admitSource(size: number): void {
  if (size > LIMITS.fileBytes) throw overSize(LIMITS.fileBytes, "for a source file");
}

export function decodeSource(bytes: Buffer): string {
  const format = isZip(bytes) ? "a zip or an office document" : foreignFormat(bytes);
  if (format) throw new Unreadable(`it is ${format}, not plain text`);
  return decodeText(bytes).text.replace(/\r\n?/g, "\n");
}

/** As `decodeSource`, for a file whose name promises code. */
export function decodeCode(bytes: Buffer): string {
  const text = decodeSource(bytes);
  if (/^\s*<(?:!doctype html|html)\b/i.test(text)) throw new Unreadable("it is a saved web page, not the code itself");
  if (text.slice(0, 2048).split("\0").length > 8) throw new Unreadable("it is not plain text");
  return text;
}
