import { stringify } from "csv-stringify/sync";
import { encodeText } from "../base/text-encoding";
import type { Dialect } from "./sheet";

export function sheetText(rows: string[][], { separator, lineEnd, quoted }: Omit<Dialect, "encoding">): string {
  return stringify(rows, {
    delimiter: separator,
    record_delimiter: lineEnd,
    quoted: quoted === "all",
    quoted_empty: quoted === "all" || undefined,
    quoted_match: quoted === "spaced" ? /\s/ : /[\r\n]/,
  });
}

/** Cells are written unchanged, with no guard against formulas, because the platform must get its own text back. */
export function sheetBytes(rows: string[][], dialect: Dialect): Buffer {
  return encodeText(sheetText(rows, dialect), dialect.encoding);
}
