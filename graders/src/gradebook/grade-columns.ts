import { InputError } from "../base/input-error";
import type { ClassList } from "../people/class-list";
import { MOODLE_MAXIMUM, type NamedColumns } from "../people/list-columns";
import { cellAt, columnOf, labelKey, type Row } from "../sheet/sheet";

/** A column of an export that takes grades. */
export interface GradeColumn {
  index: number;
  /** The header without the platform's ids and points. */
  title: string;
  /** What the column is out of, as the export writes it, or "". */
  points: string;
  /** Set when the column shows grades as something other than points. */
  shownAs?: string;
}

export interface ColumnNames extends NamedColumns {
  column?: string;
}

export function gradeColumns(list: ClassList, names: ColumnNames): GradeColumn[] {
  if (list.kind === "moodle") return [moodleColumn(list, names)];
  const read =
    list.kind === "canvas" ? canvasColumn : list.kind === "blackboard" ? blackboardColumn : brightspaceColumn;
  return list.sheet.header.flatMap((label, index) => {
    const column = read(label.trim(), index, list);
    return column ? [{ index, ...column }] : [];
  });
}

/** Canvas's rows that belong to no student and stand above the first: the posting policy and the points. */
export function canvasHeadRows({ sheet, people }: ClassList): Row[] {
  const id = columnOf(sheet.header, "ID");
  return sheet.rows.filter((row) => cellAt(row, id) === "" && row.line < (people[0]?.row.line ?? Infinity));
}

type Found = Omit<GradeColumn, "index"> | undefined;

function canvasColumn(label: string, index: number, list: ClassList): Found {
  const title = /^(.*)\(\d+\)$/s.exec(label)?.[1].trim();
  if (title === undefined) return undefined;
  const row = list.sheet.rows.find(({ cells }) => cells.some((cell) => labelKey(cell) === "pointspossible"));
  return { title, points: row ? cellAt(row, index) : "" };
}

function blackboardColumn(label: string): Found {
  const parts = /^(.*?)\s*(?:\[[^[\]\d]*(\d[\d.,]*)\s*([^[\]]*)\])?\s*\|\s*\d+$/s.exec(label);
  if (!parts) return undefined;
  const [, title, points = "", display = ""] = parts;
  return { title, points, shownAs: /percent|letter|text|complete/i.test(display) ? display : undefined };
}

function brightspaceColumn(label: string): Found {
  const parts = /^(.*?)\s+Points Grade\s*(<.*>)?$/is.exec(label);
  return parts ? { title: parts[1], points: /MaxPoints:\s*([\d.,]+)/i.exec(parts[2] ?? "")?.[1] ?? "" } : undefined;
}

/** A worksheet is for one assignment, and in every language its maximum stands right after its grade. */
function moodleColumn({ sheet, people }: ClassList, { column, maxColumn }: ColumnNames): GradeColumn {
  const find = (flag: string, named: string | undefined, usual: string[], otherwise = -1): number => {
    const index = columnOf(sheet.header, ...(named === undefined ? usual : [named]));
    if (index >= 0) return index;
    if (named === undefined && otherwise >= 0) return otherwise;
    const choices = sheet.header.map((label) => `"${label}"`).join(", ");
    throw new InputError(`${sheet.path} has no column "${named ?? usual[0]}". Name one of ${choices} with ${flag}.`);
  };
  const index = find("--column", column, ["Grade", "Bewertung"]);
  const maximum = find("--max-column", maxColumn, MOODLE_MAXIMUM, index + 1);
  return {
    index,
    title: sheet.header[index].trim(),
    points: people.map(({ row }) => cellAt(row, maximum)).find((cell) => cell !== "") ?? "",
    shownAs: columnOf(sheet.header, "Scale") === maximum ? "a scale" : undefined,
  };
}
