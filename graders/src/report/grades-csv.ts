import { type ClassResults, type StudentResult, standingIn } from "../score/class-results";
import type { Status } from "../score/score";
import type { Standing } from "../score/standing";
import { type AssignmentOutline, outlineOf } from "./class-outline";
import { csvText } from "./csv-text";
import { adjustmentsIn, stepText } from "./step-text";

type Column = [header: string, cell: (student: StudentResult) => string | number | null | undefined];

/** A row has the first of these that any of its assignments has. */
const STATUS_ORDER: Status[] = ["grader-error", "needs-review", "compile-error", "graded", "missing"];

/** A row for each student. `score` is the grade that counts; statuses and criteria are the grader's own. */
export function gradesCsv({ students }: ClassResults): string {
  const outlines = outlineOf(students);
  const columns: Column[] = [
    ["id", ({ id }) => id],
    ["name", ({ name }) => name],
    ["status", statusOf],
    ["score", (student) => student.total],
    ["max_score", ({ standings, maxScore }) => (standings.length > 0 ? maxScore : null)],
    ...outlines.flatMap(criterionColumns),
    ["automatic_score", ({ score }) => score?.score],
    ...outlines.flatMap(assignmentColumns),
    ["late", ({ standings }) => ["yes", "no"].find((_, index) => standings.some(({ late }) => late === (index === 0)))],
    [
      "submitted_at",
      ({ standings }) =>
        standings
          .flatMap(({ submittedAt }) => submittedAt ?? [])
          .sort()
          .at(-1),
    ],
    ...outlines.flatMap(({ id }) => ruleColumns(id, students)),
  ];
  const rows = students.map((student) => columns.map(([, cell]) => cell(student)));
  return csvText([columns.map(([header]) => header), ...rows]);
}

function statusOf({ score, state, standings }: StudentResult): string {
  if (state === "excused") return state;
  const waiting = standings.filter((standing) => standing.state === "waiting");
  if (waiting.length > 0 && waiting.every(({ automatic }) => automatic?.score !== null)) return "unmarked";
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

/** Each is there only if it applies to someone, so that a class with no rules has none. */
function ruleColumns(id: string, students: StudentResult[]): Column[] {
  const standings = students.map((student) => standingIn(student, id));
  const column = (header: string, cell: (standing: Standing) => ReturnType<Column[1]>): Column => [
    header,
    (student) => cell(standingIn(student, id)),
  ];
  const stepsText = (standing: Standing): string =>
    standing.steps
      .filter(({ kind }) => kind !== "automatic")
      .map(stepText)
      .join("; ");
  const adjusted = standings.some((standing) => adjustmentsIn(standing).length > 0 || standing.state === "excused");
  return [
    ...standings[0].handMarks.map(({ id: criterion }, index) =>
      column(`${id}/${criterion}`, ({ handMarks }) => handMarks[index].score),
    ),
    ...(adjusted ? [column(`${id}_score`, ({ points }) => points), column(`${id}_adjustments`, stepsText)] : []),
    ...(standings.some(({ daysLate }) => daysLate) ? [column(`${id}_days_late`, ({ daysLate }) => daysLate)] : []),
    ...(standings.some(({ partner }) => partner) ? [column(`${id}_partner`, ({ partner }) => partner?.id)] : []),
  ];
}
