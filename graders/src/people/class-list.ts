import { InputError } from "../base/input-error";
import type { GradebookFormat, KeyKind, NamedColumns, PeopleColumns, RowDetails } from "../platforms/gradebook-format";
import type { Platform } from "../platforms/handed-in";
import { PLATFORMS } from "../platforms/platforms";
import { usualKeys, usualName } from "../platforms/usual-columns";
import { readSheet } from "../sheet/read-sheet";
import { cellAt, columnOf, overflowFault, type Row, type Sheet, withFreeText } from "../sheet/sheet";

/** A roster or a platform's gradebook export: a sheet with a row for each student. */
export interface ClassList {
  kind: Platform | "roster";
  /** Absent for a roster. */
  format?: GradebookFormat;
  sheet: Sheet;
  people: Person[];
}

export interface Person extends RowDetails {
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
  const platformOf = (header: string[], below: string[]) =>
    Object.values(PLATFORMS).find(({ gradebook }) => gradebook?.recognises(header, below, named));
  const isHeader = (cells: string[], below: string[]): boolean =>
    platformOf(cells, below) !== undefined || rosterColumns(cells).keys.length > 0;
  const sheet = readSheet(path, { needs, isHeader });
  const { platform: kind = "roster", gradebook: format } = platformOf(sheet.header, sheet.rows[0]?.cells ?? []) ?? {};
  const at = format?.people(sheet, named) ?? rosterColumns(sheet.header);
  const keysAt = at.keys.filter(({ column }, index) => at.keys.findIndex((key) => key.column === column) === index);
  const people = sheet.rows.flatMap((saved): Person[] => {
    if (isRemark(sheet, saved)) return [];
    const row = format ? saved : withFreeText(sheet, saved, at.name[0]);
    const fault = overflowFault(sheet, row);
    if (fault) throw new InputError(`${path} line ${row.line}: ${fault}.`);
    const keys = keysAt
      .map(({ kind, column }) => ({ kind, value: keyValue(kind, cellAt(row, column)) }))
      .filter((key) => key.value !== "");
    const name = at.name
      .map((column) => cellAt(row, column))
      .join(" ")
      .trim();
    const details = at.details ? at.details(row, name) : {};
    if (keys.length > 0) return details ? [{ row, name, keys, ...details }] : [];
    if (!format && name) throw new InputError(`${path} line ${row.line}: ${name} has no id. Add it.`);
    return [];
  });
  return { kind, format, sheet, people };
}

function rosterColumns(header: string[]): PeopleColumns {
  const id = columnOf(header, "ID", "Identifier");
  return {
    keys: [...(id < 0 ? [] : [{ kind: "any" as const, column: id }]), ...usualKeys(header)],
    name: usualName(header),
  };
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
