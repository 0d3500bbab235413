import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

export interface Encoding {
  name: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  bom: boolean;
}

/** Reads text as editors and spreadsheets save it. The byte order mark is dropped; line ends are kept. */
export function decodeText(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = detect(bytes);
  const text =
    encoding.name === "utf-8" ? bytes.toString("utf8").replace(/^\uFEFF/, "") : iconv.decode(bytes, encoding.name);
  return { text, encoding };
}

export function encodeText(text: string, { name, bom }: Encoding): Buffer {
  return iconv.encode(text, name, { addBOM: bom });
}

function detect(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { name: "utf-16le", bom: true };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { name: "utf-16be", bom: true };
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return { name: "utf-8", bom: true };
  // Without a mark, UTF-16 shows itself by the zero half of each Latin character.
  const start = bytes.subarray(0, 2048);
  const zerosAt = (parity: number): number =>
    start.includes(0) ? start.filter((byte, index) => byte === 0 && index % 2 === parity).length : 0;
  if (zerosAt(1) > start.length / 4) return { name: "utf-16le", bom: false };
  if (zerosAt(0) > start.length / 4) return { name: "utf-16be", bom: false };
  return { name: isUtf8(bytes) ? "utf-8" : "windows-1252", bom: false };
}
