import { join } from "node:path";
import { schemaChecker } from "../base/schema-checker";
import { writeWhole } from "../base/write-file";
import { LAYOUT } from "../classroom/folder/layout";
import { readStored, storedJson } from "../classroom/folder/stored-json";

/** A number, or the platform's word for excused. */
export type Grade = number | string;

/** The grades in this folder's uploads that one column may hold, oldest first, by the id of their row. */
export type WrittenGrades = Map<string, Grade[]>;

interface Uploads {
  columns: { column: string; rows: [id: string, grades: Grade[]][] }[];
}

const listOf = (items: object): object => ({ type: "array", items });
const row = { type: "array", items: [{ type: "string" }, { type: "array" }], minItems: 2, maxItems: 2 };
const column = {
  type: "object",
  properties: { column: { type: "string" }, rows: listOf(row) },
  required: ["column", "rows"],
};
const uploadsFault = schemaChecker({ type: "object", properties: { columns: listOf(column) }, required: ["columns"] });

const pathIn = (dir: string): string => join(dir, LAYOUT.records, "uploads.json");
const columnsIn = (dir: string): Uploads["columns"] => readStored<Uploads>(pathIn(dir), uploadsFault)?.columns ?? [];

export function recallGrades(dir: string, column: string): WrittenGrades {
  return new Map(columnsIn(dir).find((each) => each.column === column)?.rows);
}

export function rememberGrades(dir: string, column: string, grades: WrittenGrades): void {
  const others = columnsIn(dir).filter((each) => each.column !== column);
  writeWhole(pathIn(dir), storedJson({ columns: [...others, { column, rows: [...grades] }] }));
}

/**
 * Not every upload is imported, so each grade that was written may be the one in the cell. Once an export shows one of
 * them, those before it are past: if one comes back, a person typed it.
 */
export function afterUpload(before: Grade[], seen: Grade, written: Grade | undefined): Grade[] {
  const live = before.slice(Math.max(0, before.indexOf(seen)));
  return written === undefined ? live : [...live.filter((grade) => grade !== written), written];
}
