import { InputError } from "../base/input-error";
import type { ClassList } from "../people/class-list";
import type { GradeColumn } from "../platforms/gradebook-format";
import { type DecimalMark, decimalMarkIn, readNumber } from "../sheet/numbers";
import { cellAt } from "../sheet/sheet";

/** What a column is out of, and how the export writes numbers. */
export interface Scale {
  points: number;
  mark: DecimalMark;
}

export function scaleOf({ sheet }: ClassList, column: GradeColumn, givenPoints: number | undefined): Scale {
  const place = `the column "${column.title}" of ${sheet.path}`;
  if (column.shownAs)
    throw new InputError(`${place} is shown as ${column.shownAs}. Set it to points and export again.`);
  const cells = [...sheet.rows.map((row) => cellAt(row, column.index)), column.points];
  const otherCells = sheet.rows.flatMap((row) => row.cells.filter((cell) => /^\d+[.,]\d+$/.test(cell)));
  const seen = decimalMarkIn(cells) ?? decimalMarkIn(otherCells);
  const points = givenPoints ?? readNumber(column.points, seen);
  if (points === undefined || points <= 0) {
    const found = column.points === "" ? "does not say what it is out of" : `is out of "${column.points}"`;
    throw new InputError(`${place} ${found}. Give its points with --points.`);
  }
  // Spreadsheets choose the semicolon exactly where the comma is the decimal mark.
  return { points, mark: seen ?? (sheet.dialect.separator === ";" ? "," : ".") };
}

/** To the nearest hundredth, with halves rounded up, and never above the column's points. */
export function scaled(score: number, maxScore: number, { points }: Scale): number {
  // Twelve digits drop the binary error that would put an exact half just below itself.
  const hundredths = (value: number): number => Number((value * 100).toPrecision(12));
  return Math.min(Math.round(hundredths((score * points) / maxScore)), Math.floor(hundredths(points))) / 100;
}

export function written(grade: number, { mark }: Scale): string {
  return grade.toFixed(2).replace(".", mark);
}
