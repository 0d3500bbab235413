import type { Encoding } from "../base/text-encoding";

/** A table read from a CSV file, with what it takes to write another like it. */
export interface Sheet {
  /** As the user gave it, for messages. */
  path: string;
  /** The file as it was read. A pipe cannot be read twice. */
  bytes: Buffer;
  header: string[];
  /** None is blank. Each is as long as the header, or longer where a separator was left unquoted. */
  rows: Row[];
  dialect: Dialect;
}

export interface Row {
  /** Counted from 1. */
  line: number;
  /** Exactly as saved, spaces included. */
  cells: string[];
}

export interface Dialect {
  encoding: Encoding;
  separator: string;
  lineEnd: string;
  /** Which cells are quoted, beyond those that must be. */
  quoted: "none" | "spaced" | "all";
}

/** A label without its letter case, spaces and punctuation, so that `Student_ID` and `student id` are the same. */
export function labelKey(label: string): string {
  return label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The column that has the first of `labels` to be found, or -1. */
export function columnOf(header: readonly string[], ...labels: string[]): number {
  const keys = header.map(labelKey);
  return labels.map((label) => keys.indexOf(labelKey(label))).find((column) => column >= 0) ?? -1;
}

/** The text of a cell with no space around it. A column of -1 gives "". */
export function cellAt({ cells }: Row, column: number): string {
  return (cells[column] ?? "").replace(/[\u200b\ufeff]/g, "").trim();
}

/** Puts a last column of free text together again, where someone typed a separator in it without quotes. */
export function withFreeText(sheet: Sheet, row: Row, column: number): Row {
  if (column !== sheet.header.length - 1) return row;
  return { ...row, cells: [...row.cells.slice(0, column), row.cells.slice(column).join(sheet.dialect.separator)] };
}

/** Says why a row's cells cannot be told apart, or returns `undefined` when they can. */
export function overflowFault({ header, dialect }: Sheet, { cells }: Row): string | undefined {
  if (cells.length === header.length) return undefined;
  const separator = JSON.stringify(dialect.separator);
  return `it has ${cells.length} cells and the header has ${header.length}. Put quotes around a cell that holds ${separator}`;
}
