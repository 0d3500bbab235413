import { existsSync } from "node:fs";
import { InputError } from "../../base/input-error";
import { readNumber } from "../../sheet/numbers";
import { readSheet } from "../../sheet/read-sheet";
import { cellAt, columnOf, overflowFault, type Row, type Sheet, withFreeText } from "../../sheet/sheet";
import type { ClassAssignment } from "../assignments";
import { ID_LABELS, namesIn } from "../typed-names";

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
  id: columnOf(header, ...ID_LABELS),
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
  const names = namesIn(ids, assignments);
  return (saved) => {
    const row = withFreeText(sheet, saved, columns.reason);
    const overflow = overflowFault(sheet, row);
    if (overflow) throw new InputError(`${overflow}.`);
    const id = names.student(cellAt(row, columns.id));
    const named = names.assignment(cellAt(row, columns.assignment));
    const assignment = assignments.find((each) => each.id === named) as ClassAssignment;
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

export function scoreIn(text: string, { maxScore }: Pick<ClassAssignment, "maxScore">): number {
  if (/^\+\s*[\d.,]/.test(text.normalize("NFKC")))
    throw new InputError(`"${text}" reads as a change. Give the whole score, a number from 0 to ${maxScore}.`);
  const score = readNumber(text);
  if (score !== undefined && score >= 0 && score <= maxScore && Number(score.toFixed(2)) === score) return score;
  throw new InputError(`the score must be a number from 0 to ${maxScore} with at most two decimals, not "${text}".`);
}
