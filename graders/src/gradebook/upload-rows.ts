import type { ClassList } from "../people/class-list";
import { cellAt, columnOf, labelKey, type Row } from "../sheet/sheet";
import { canvasHeadRows, type GradeColumn } from "./grade-columns";
import type { Decision } from "./plan-upload";

const CANVAS_IDENTITY = ["SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];
const BLACKBOARD_IDENTITY = [
  "Last Name",
  "First Name",
  "Username",
  "Student ID",
  "Last Access",
  "Availability",
  "Child Course ID",
];

/** The upload's cells, header first. Only students with a new grade have a row, since a blank cell is sent as a grade. */
export function uploadRows(list: ClassList, { index }: GradeColumn, decisions: Decision[]): string[][] {
  const { header } = list.sheet;
  const rows = decisions
    .filter(({ action }) => action === "write")
    .map(({ person, grade }) => ({ ...person.row, cells: person.row.cells.with(index, grade) }));
  if (list.kind === "canvas") return canvasRows(list, index, rows);
  if (list.kind === "brightspace") return brightspaceRows(header, index, rows);
  const all = [header, ...rows.map(({ cells }) => cells)];
  if (list.kind === "moodle") return all;
  const identity = header.flatMap((label, column) =>
    BLACKBOARD_IDENTITY.map(labelKey).includes(labelKey(label)) ? [column] : [],
  );
  return all.map((cells) => [...identity, index].map((column) => cells[column]));
}

const columnsNamed = (header: string[], labels: string[]): number[] =>
  labels.map((label) => columnOf(header, label)).filter((column) => column >= 0);

/** Import needs `Student` first, `ID` second, and `Section` as the last identity column. */
function canvasRows(list: ClassList, index: number, rows: Row[]): string[][] {
  const { header } = list.sheet;
  const whole = columnsNamed(header, ["Student"]);
  const name = whole.length > 0 ? whole : columnsNamed(header, ["LastName", "FirstName"]);
  const identity = columnsNamed(header, ["ID", ...CANVAS_IDENTITY]);
  const section = (text: string): string[] => (columnOf(header, "Section") < 0 ? [text] : []);
  const cut = ({ cells }: Row): string[] => [
    name
      .map((column) => cells[column])
      .filter((part) => part !== "")
      .join(", "),
    ...identity.map((column) => cells[column]),
    ...section(""),
    cells[index],
  ];
  return [
    [
      whole.length > 0 ? header[whole[0]] : "Student",
      ...identity.map((column) => header[column]),
      ...section("Section"),
      header[index],
    ],
    ...canvasHeadRows(list)
      .map(cut)
      .filter((cells) => cells.join("") !== ""),
    ...rows.map(cut),
  ];
}

function brightspaceRows(header: string[], index: number, rows: Row[]): string[][] {
  const ids = columnsNamed(header, ["OrgDefinedId", "Username"]);
  const isComplete = (column: number): boolean => rows.every((row) => cellAt(row, column).replace("#", "") !== "");
  const identity = isComplete(ids[0]) ? ids.slice(0, 1) : ids;
  return [
    [...identity.map((column) => header[column]), header[index].replace(/\s*<.*>\s*$/s, ""), "End-of-Line Indicator"],
    ...rows.map(({ cells }) => [...identity.map((column) => cells[column]), cells[index], "#"]),
  ];
}
