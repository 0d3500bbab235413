import { stringify } from "csv-stringify/sync";
import { printable } from "../base/printable";
import type { ClassResults, StudentResult } from "../score/class-results";
import { total } from "../score/points";
import type { Status } from "../score/score";
import { type AssignmentOutline, outlineOf, standingIn } from "./class-outline";

type Column = [header: string, cell: (student: StudentResult) => string | number | null | undefined];

/** A row has the first of these that any of its assignments has. */
const STATUS_ORDER: Status[] = ["grader-error", "needs-review", "compile-error", "graded", "missing"];

/** A row for each student. `score` has overrides applied; statuses and criteria are the grader's own. */
export function gradesCsv({ students }: ClassResults): string {
  const outlines = outlineOf(students);
  const classMaximum = outlines.length > 0 ? total(outlines.map(({ maxScore }) => maxScore)) : null;
  const columns: Column[] = [
    ["id", ({ id }) => id],
    ["name", ({ name }) => name],
    ["status", statusOf],
    ["score", (student) => student.total],
    ["max_score", ({ score }) => (score ? score.maxScore : classMaximum)],
    ...outlines.flatMap(criterionColumns),
    ["automatic_score", ({ score }) => score?.score],
    ...outlines.flatMap(assignmentColumns),
    ["late", ({ score }) => (score?.student?.late === undefined ? undefined : score.student.late ? "yes" : "no")],
    ["submitted_at", ({ score }) => score?.student?.submittedAt],
  ];
  const rows = students.map((student) => columns.map(([, cell]) => cell(student)));
  // Without the byte order mark, Excel reads the file in the system's code page and garbles accents.
  return stringify([columns.map(([header]) => header), ...rows], {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[;\t\n]/,
    cast: { string: printable },
  });
}

function statusOf({ score }: StudentResult): string {
  return STATUS_ORDER.find((status) => score?.assignments.some((each) => each.status === status)) ?? "not-submitted";
}

function criterionColumns({ id, criteria }: AssignmentOutline): Column[] {
  return [...criteria.keys()].map((criterion) => [
    `${id}/${criterion}`,
    (student) => standingIn(student, id).automatic?.criteria.find((each) => each.id === criterion)?.score,
  ]);
}

function assignmentColumns({ id }: AssignmentOutline): Column[] {
  return [
    [`${id}_status`, (student) => standingIn(student, id).automatic?.status],
    [`${id}_automatic_score`, (student) => standingIn(student, id).automatic?.score],
    [`${id}_override`, (student) => standingIn(student, id).override?.score],
    [`${id}_override_reason`, (student) => standingIn(student, id).override?.reason],
  ];
}
