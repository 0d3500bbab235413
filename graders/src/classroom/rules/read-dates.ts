import { existsSync } from "node:fs";
import { InputError } from "../../base/input-error";
import { readSheet } from "../../sheet/read-sheet";
import { cellAt, columnOf, overflowFault, withFreeText } from "../../sheet/sheet";
import { ID_LABELS, type Names } from "../typed-names";
import { dateOrderIn, readTime } from "./read-time";

export type DateOf = (id: string, assignment: string) => string | undefined;

const KINDS = {
  deadline: ["due", "due date", "due at", "new due date", "deadline", "extension"],
  moment: ["submitted_at", "submitted", "submission time", "time"],
};

/**
 * Reads `extensions.csv` or `times.csv`, which need not exist. A row with no assignment holds for all, unless
 * `doubtAbout` it gives a reason. The row is then left out, and is among the `faults`.
 */
export function readDates(
  path: string,
  meaning: keyof typeof KINDS,
  names: Names,
  doubtAbout: (id: string, time: string) => string | undefined,
): { dateOf: DateOf; faults: string[] } {
  const faults: string[] = [];
  if (!existsSync(path)) return { dateOf: () => undefined, faults };
  const labels = KINDS[meaning];
  const isHeader = (cells: string[]): boolean => columnOf(cells, ...ID_LABELS) >= 0 && columnOf(cells, ...labels) >= 0;
  const sheet = readSheet(path, { needs: `the columns id and ${labels[0]}`, isHeader, mayBeEmpty: true });
  const { header } = sheet;
  const [idColumn, dateColumn] = [columnOf(header, ...ID_LABELS), columnOf(header, ...labels)];
  const assignmentColumn = columnOf(header, "assignment", "assignment id");
  const order = dateOrderIn(sheet.rows.map((row) => cellAt(row, dateColumn)));
  const dates = new Map<string, { time: string; line: number }>();
  for (const saved of sheet.rows) {
    try {
      const row = withFreeText(sheet, withFreeText(sheet, saved, dateColumn), columnOf(header, "reason", "note"));
      const overflow = overflowFault(sheet, row);
      if (overflow) throw new InputError(`${overflow}.`);
      const [id, label] = [names.student(cellAt(row, idColumn)), cellAt(row, assignmentColumn)];
      const text = cellAt(row, dateColumn);
      // A list of the whole class has no time for those who handed in nothing.
      if (meaning === "moment" && /^-?$/.test(text)) continue;
      const [key, time] = [keyFor(id, label && names.assignment(label)), readTime(text, meaning, order)];
      const earlier = dates.get(key);
      if (earlier && earlier.time !== time)
        throw new InputError(`line ${earlier.line} gives ${id} another date. Keep one.`);
      const doubt = label ? undefined : doubtAbout(id, time);
      if (doubt) faults.push(`${path} line ${saved.line}: ${doubt}. Say which this is, in a column "assignment".`);
      else dates.set(key, { time, line: row.line });
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${path} line ${saved.line}: ${error.message}`) : error;
    }
  }
  const dateOf: DateOf = (id, assignment) => (dates.get(keyFor(id, assignment)) ?? dates.get(keyFor(id, "")))?.time;
  return { dateOf, faults };
}

const keyFor = (id: string, assignment: string): string => `${assignment}/${id}`;
