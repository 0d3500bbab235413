import { InputError } from "../base/input-error";
import { type ClassAssignment, isNamed } from "../classroom/assignments";
import type { ClassReview } from "../classroom/review-class";
import type { ClassList } from "../people/class-list";
import type { GradeColumn } from "../platforms/gradebook-format";
import { labelKey } from "../sheet/sheet";
import { namedAssignments } from "./named-assignments";

/** Which scores go into which column. Several assignments are added up. */
export interface Target {
  assignments: ClassAssignment[];
  column: GradeColumn;
}

/** How courses number their work, as in `Lab 3: Name`. Any other word may mean other work, as in `Name quiz`. */
const NUMBERING = /^\W*(?:(?:assignment|homework|exercise|project|week|lab|hw|pa|ex|a|p)\W*)?\d+\b/i;

export function chooseTarget(
  review: ClassReview,
  list: ClassList,
  columns: GradeColumn[],
  choice: { assignment?: string[]; column?: string },
): Target {
  const { path } = list.sheet;
  if (columns.length === 0)
    throw new InputError(`${path} has no assignment column. Export the gradebook again with one.`);
  const named = columns[0].key === "" ? columns[0] : namedColumn(list, columns, choice.column);
  const assignments = choice.assignment
    ? namedAssignments(review, choice.assignment)
    : [likelyAssignment(review, named ? [named] : columns)];
  if (named) return { assignments, column: named };
  if (assignments.length > 1)
    throw new InputError("several assignments are added up into one column. Name it with --column.");
  const fitting = columnsFor(assignments[0], columns);
  if (fitting.length === 1) return { assignments, column: fitting[0] };
  const cause = `${path} has ${fitting.length === 0 ? "no column" : "several columns"} named after ${assignments[0].id}`;
  throw new InputError(
    `${cause}. Choose with --column from ${headersOf(list, fitting.length > 0 ? fitting : columns)}.`,
  );
}

function columnsFor(assignment: ClassAssignment, columns: GradeColumn[]): GradeColumn[] {
  return columns.filter(({ title }) => isNamed(assignment, title) || isNamed(assignment, title.replace(NUMBERING, "")));
}

function namedColumn(list: ClassList, columns: GradeColumn[], name: string | undefined): GradeColumn | undefined {
  if (name === undefined) return undefined;
  const { header, path } = list.sheet;
  const spellings = ({ index, title }: GradeColumn): string[] => [
    header[index],
    header[index].replace(/<.*>/, ""),
    title,
  ];
  const exact = columns.filter((column) => spellings(column).includes(name));
  const found =
    exact.length > 0 ? exact : columns.filter((column) => spellings(column).map(labelKey).includes(labelKey(name)));
  if (found.length === 1) return found[0];
  const cause = `${path} has ${found.length === 0 ? "no assignment column" : "several columns named"} "${name}"`;
  throw new InputError(`${cause}. Choose from ${headersOf(list, found.length > 0 ? found : columns)}.`);
}

/** The only assignment that anyone handed in, or else the only one of those that has a column. */
function likelyAssignment({ assignments, folder }: ClassReview, columns: GradeColumn[]): ClassAssignment {
  const handedIn = assignments.filter((assignment) => assignment.handedIn);
  const candidates = handedIn.length > 0 ? handedIn : assignments;
  const likely =
    candidates.length === 1 ? candidates : candidates.filter((each) => columnsFor(each, columns).length > 0);
  if (likely.length === 1) return likely[0];
  const ids = candidates.map(({ id }) => id).join(", ");
  throw new InputError(
    `${folder.dir} has scores for ${ids}. Choose one with --assignment, or repeat it to add some up.`,
  );
}

function headersOf({ sheet }: ClassList, columns: GradeColumn[]): string {
  return columns.map(({ index }) => `"${sheet.header[index].trim()}"`).join(", ");
}
