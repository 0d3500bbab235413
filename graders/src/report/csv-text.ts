import { stringify } from "csv-stringify/sync";
import { printable } from "../base/printable";

/** Rows for a spreadsheet, in which no cell is a formula. */
export function csvText(rows: (string | number | null | undefined)[][]): string {
  // Without the byte order mark, Excel reads the file in the system's code page and garbles accents.
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[;\t\n]/,
    cast: { string: printable },
  });
}
