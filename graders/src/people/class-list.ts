import { InputError } from "../base/input-error";
import { readSheet } from "../sheet/read-sheet";
import { cellAt, columnOf, overflowFault, type Row, type Sheet, withFreeText } from "../sheet/sheet";
import { type KeyKind, keyColumns, type ListKind, listKind, type NamedColumns, nameColumns } from "./list-columns";

/** A roster or a platform's gradebook export: a sheet with a row for each student. */
export interface ClassList {
  kind: ListKind;
  sheet: Sheet;
  people: Person[];
}

export interface Person {
  row: Row;
  /** Empty when the list gives none. */
  name: string;
  /** Never empty. The first is the one that the list's platform goes by. */
  keys: Key[];
}

export interface Key {
  kind: KeyKind;
  value: string;
}

export function readClassList(path: string, needs: string, named: NamedColumns = {}): ClassList {
  const sheet = readSheet(path, { needs, isHeader: (cells, below) => listKind(cells, below, named) !== undefined });
  const kind = listKind(sheet.header, sheet.rows[0]?.cells ?? [], named) ?? "roster";
  const keysAt = keyColumns(kind, sheet.header, named);
  const nameAt = nameColumns(sheet.header, kind);
  const people = sheet.rows.flatMap((saved): Person[] => {
    if (isRemark(sheet, saved)) return [];
    const row = kind === "roster" ? withFreeText(sheet, saved, nameAt[0]) : saved;
    const fault = overflowFault(sheet, row);
    if (fault) throw new InputError(`${path} line ${row.line}: ${fault}.`);
    const keys = keysAt
      .map(({ kind, column }) => ({ kind, value: keyValue(kind, cellAt(row, column)) }))
      .filter((key) => key.value !== "");
    const name = nameAt.map((column) => cellAt(row, column)).join(" ");
    if (keys.length > 0) return [{ row, name: name.trim(), keys }];
    if (kind === "roster" && name.trim()) throw new InputError(`${path} line ${row.line}: ${name} has no id. Add it.`);
    return [];
  });
  return { kind, sheet, people: kind === "canvas" ? people.filter((person) => isEnrolled(sheet, person)) : people };
}

/** A sentence alone in its row, such as a date under the table. */
function isRemark({ header }: Sheet, row: Row): boolean {
  return header.length > 1 && /\s.*\s|:/.test(cellAt(row, 0)) && row.cells.slice(1).join("").trim() === "";
}

function keyValue(kind: KeyKind, cell: string): string {
  // Moodle puts a word in the teacher's language beside the number.
  if (kind === "moodle") return /\d+/.exec(cell)?.[0] ?? "";
  // Spreadsheets and scripts write `="007"` to keep an id text, and `7.0` when they take it for a number.
  return cell.replace(/^="(.*)"$|^(\d+)\.0$/, "$1$2").replace(/^#|^Participant (?=\d+$)/, "");
}

/** Canvas adds a row for the account behind its Student View. */
function isEnrolled({ header }: Sheet, { name, row }: Person): boolean {
  return !/^(Student, Test|Test Student)$/.test(name) || cellAt(row, columnOf(header, "SIS User ID")) !== "";
}
