import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { causeOf, InputError } from "../base/input-error";
import { shorten } from "../base/printable";
import { decodeText } from "../base/text-encoding";
import { type Dialect, labelKey, type Row, type Sheet } from "./sheet";
import { sheetText } from "./write-sheet";

const SEPARATORS = [",", ";", "\t", "|"];
const LINE_END = /\r\n|\n|\r/;
/** How many rows of titles and notes may stand above the header. */
const PREAMBLE = 30;

export interface SheetShape {
  /** What the header must have, to follow "no header row with". */
  needs: string;
  isHeader(cells: string[], below: string[]): boolean;
  /** Whether a file with nothing in it is a table with no rows. */
  mayBeEmpty?: boolean;
}

/** Reads a table as spreadsheets save it: in any usual encoding, with any usual separator, under any title. */
export function readSheet(path: string, shape: SheetShape): Sheet {
  const bytes = readBytes(path);
  const { text, encoding } = decodeText(bytes);
  const lineEnd = LINE_END.exec(text)?.[0] ?? "\n";
  if (/^[\s,;]*$/.test(text)) {
    if (!shape.mayBeEmpty) throw new InputError(`${path} is empty. It needs a header row with ${shape.needs}.`);
    return { path, bytes, header: [], rows: [], dialect: { encoding, separator: ",", lineEnd, quoted: "none" } };
  }
  const tables = SEPARATORS.flatMap((separator) => findTable(text, separator, shape) ?? []);
  // A title such as "Student ID" passes for a header of one column, so the widest header wins.
  const table = tables.sort((a, b) => b.width - a.width)[0];
  if (!table) {
    const start = shorten(text.trim().split(LINE_END)[0], 60);
    throw new InputError(`${path} has no header row with ${shape.needs}. It starts: ${start}`);
  }
  const { separator, line, padded } = table;
  const { rows, unclosed } = parseRows(text, separator, { ltrim: padded });
  if (unclosed)
    throw new InputError(`${path} line ${unclosed}: a quote opens and is never closed. Close or remove it.`);
  const [header, ...body] = squared(rows.filter((row) => row.line >= line));
  const headerKey = header.cells.map(labelKey).join();
  return {
    path,
    bytes,
    header: header.cells,
    rows: withoutTotal(body.filter((row) => row.cells.map(labelKey).join() !== headerKey && !isAside(row))),
    dialect: { encoding, separator, lineEnd, quoted: quoting(text.split(LINE_END)[line - 1], header, separator) },
  };
}

function readBytes(path: string): Buffer {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
  if (["504b0304", "d0cf11e0"].includes(bytes.toString("hex", 0, 4)))
    throw new InputError(`${path} is a workbook or a zip, not text. Open it in a spreadsheet and save it as CSV.`);
  return bytes;
}

interface Table {
  separator: string;
  line: number;
  width: number;
  /** Typed with a space after each separator. */
  padded: boolean;
}

function findTable(text: string, separator: string, shape: SheetShape): Table | undefined {
  const { rows } = parseRows(text, separator, { to: PREAMBLE });
  return rows
    .filter((row, index) => shape.isHeader(row.cells, rows[index + 1]?.cells ?? []))
    .map(({ line, cells }) => ({
      separator,
      line,
      width: cells.filter(isFilled).length,
      padded: cells.slice(1).some((cell) => /^ +\S/.test(cell)),
    }))
    .sort((a, b) => b.width - a.width)[0];
}

/** The rows that are not blank, and the line of a quote that is never closed. */
function parseRows(
  text: string,
  delimiter: string,
  options: { to?: number; ltrim?: boolean },
): { rows: Row[]; unclosed?: number } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[]): string[] => {
    if (cells.some(isFilled)) rows.push({ line, cells });
    line += cells.join().split(LINE_END).length;
    return cells;
  };
  const lenient = { relax_quotes: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  try {
    parse(text, { ...options, ...lenient, delimiter, on_record: keep });
    return { rows };
  } catch {
    return { rows, unclosed: line };
  }
}

const isFilled = (cell: string): boolean => cell.trim() !== "";

/** Drops the empty columns around a table, and gives every row at least the header's length. */
function squared(rows: Row[]): Row[] {
  const first = rows.reduce((least, row) => Math.min(least, row.cells.findIndex(isFilled)), Infinity);
  const width = rows[0].cells.findLastIndex(isFilled) + 1;
  return rows.map(({ line, cells }) => {
    const length = Math.max(width, cells.findLastIndex(isFilled) + 1);
    return { line, cells: Array.from({ length }, (_, column) => cells[column] ?? "").slice(first) };
  });
}

/** A comment, or a rule of dashes or the like. */
function isAside({ cells }: Row): boolean {
  return /^#\s/.test(cells[0]) || !/[\p{L}\p{N}]/u.test(cells.join(""));
}

function withoutTotal(rows: Row[]): Row[] {
  return /^\s*Totals?(:.*)?\s*$/i.test(rows.at(-1)?.cells[0] ?? "") ? rows.slice(0, -1) : rows;
}

function quoting(savedHeader: string, { cells }: Row, separator: string): Dialect["quoted"] {
  const styles = ["none", "all", "spaced"] as const;
  const reproduces = (quoted: Dialect["quoted"]): boolean =>
    sheetText([cells], { separator, lineEnd: "\n", quoted }) === `${savedHeader}\n`;
  return styles.find(reproduces) ?? "none";
}
