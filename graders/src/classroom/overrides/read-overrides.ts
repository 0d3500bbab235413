import { existsSync } from "node:fs";
import { InputError } from "../../base/input-error";
import { idFinder } from "../../people/ids";
import { readNumber } from "../../sheet/numbers";
import { readSheet } from "../../sheet/read-sheet";
import { cellAt, columnOf, overflowFault, type Row, type Sheet, withFreeText } from "../../sheet/sheet";
import { type ClassAssignment, isNamed } from "../assignments";

export interface OverrideRow {
  id: string;
  assignment: string;
  score: number;
  reason: string;
}

export interface OverrideFile {
  rows: OverrideRow[];
  /** One sentence for each row that is not among `rows`. */
  faults: string[];
}

const columnsOf = (header: string[]): Record<keyof OverrideRow, number> => ({
  id: columnOf(header, "id", "student id", "student", "username"),
  assignment: columnOf(header, "assignment", "assignment id"),
  score: columnOf(header, "score", "points", "grade"),
  reason: columnOf(header, "reason", "comment", "note"),
});

/** Reads the staff's file, which need not exist. Its faults are returned, because they must never stop grading. */
export function readOverrides(path: string, ids: readonly string[], assignments: ClassAssignment[]): OverrideFile {
  const file: OverrideFile = { rows: [], faults: [] };
  if (!existsSync(path)) return file;
  const noteFault = (error: unknown, place = ""): void => {
    if (!(error instanceof InputError)) throw error;
    file.faults.push(`${place}${error.message}`);
  };
  let sheet: Sheet;
  try {
    const isHeader = (cells: string[]): boolean => columnsOf(cells).id >= 0 && columnsOf(cells).score >= 0;
    sheet = readSheet(path, { needs: "the columns id, assignment, score and reason", isHeader, mayBeEmpty: true });
  } catch (error) {
    noteFault(error);
    return file;
  }
  const read = rowReader(sheet, ids, assignments);
  const lines = new Map<string, number>();
  for (const row of sheet.rows) {
    try {
      const override = read(row);
      const key = JSON.stringify([override.id, override.assignment]);
      if (lines.has(key))
        throw new InputError(
          `line ${lines.get(key)} already overrides ${override.assignment} for ${override.id}. Keep one.`,
        );
      lines.set(key, row.line);
      file.rows.push(override);
    } catch (error) {
      noteFault(error, `${path} line ${row.line}: `);
    }
  }
  return file;
}

function rowReader(sheet: Sheet, ids: readonly string[], assignments: ClassAssignment[]): (row: Row) => OverrideRow {
  const columns = columnsOf(sheet.header);
  const findId = idFinder(ids);
  return (saved) => {
    const row = withFreeText(sheet, saved, columns.reason);
    const overflow = overflowFault(sheet, row);
    if (overflow) throw new InputError(`${overflow}.`);
    const typedId = cellAt(row, columns.id);
    const id = findId(typedId);
    if (id === undefined) throw new InputError(unknownId(typedId, ids));
    const assignment = assignmentNamed(cellAt(row, columns.assignment), assignments);
    const [text, next] = [cellAt(saved, columns.score), saved.cells[columns.score + 1] ?? ""];
    if (
      sheet.dialect.separator === "," &&
      columns.reason === columns.score + 1 &&
      /^\d+,\d\d?$/.test(`${text},${next}`)
    )
      throw new InputError(
        `the score may be ${text} or ${text},${next}. Write ${text}.${next}, or give the reason in words.`,
      );
    return { id, assignment: assignment.id, score: scoreIn(text, assignment), reason: cellAt(row, columns.reason) };
  };
}

function unknownId(typed: string, ids: readonly string[]): string {
  const padded = ids.find((id) => id.replace(/^0+/, "") === typed);
  const next = padded
    ? `If a spreadsheet dropped the zeros of ${padded}, format the column as text.`
    : "Use an id from grades.csv.";
  return `no student has the id "${typed}". ${next}`;
}

function assignmentNamed(label: string, assignments: ClassAssignment[]): ClassAssignment {
  const named = label === "" ? assignments : assignments.filter((assignment) => isNamed(assignment, label));
  const found = named.length === 1 ? named[0] : named.find(({ id }) => id === label);
  if (found) return found;
  const cause = label === "" ? "it names no assignment" : `no assignment "${label}" was graded`;
  throw new InputError(`${cause}. Choose from ${assignments.map(({ id }) => id).join(", ")}.`);
}

function scoreIn(text: string, { maxScore }: ClassAssignment): number {
  const score = readNumber(text);
  if (score !== undefined && score >= 0 && score <= maxScore && Number(score.toFixed(2)) === score) return score;
  throw new InputError(`the score must be a number from 0 to ${maxScore} with at most two decimals, not "${text}".`);
}
