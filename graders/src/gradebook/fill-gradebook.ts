import { InputError } from "../base/input-error";
import type { ClassReview } from "../classroom/review-class";
import { type ClassList, readClassList } from "../people/class-list";
import { join, NO_NAMES } from "../people/join";
import type { GradebookFormat, NamedColumns } from "../platforms/gradebook-format";
import { columnOf } from "../sheet/sheet";
import { sheetBytes } from "../sheet/write-sheet";
import { chooseTarget, type Target } from "./choose-target";
import { type Plan, planUpload } from "./plan-upload";
import { readMap } from "./read-map";
import { type Scale, scaleOf } from "./scale";
import { recallGrades, rememberGrades } from "./written-grades";

export interface GradebookOptions extends NamedColumns {
  assignment?: string[];
  overwrite?: boolean;
  points?: number;
  map?: string;
}

export interface Upload extends Plan {
  list: ClassList;
  target: Target;
  scale: Scale;
  bytes: Buffer;
  advice: string[];
  /** Records the grades as Rollcall's own, so that a later upload may replace them. */
  remember(): void;
}

const PLATFORMS = "a Canvas, Moodle, Blackboard or Brightspace export";

/** Fills a copy of the instructor's own export with the class's scores. */
export function fillGradebook(review: ClassReview, exportPath: string, options: GradebookOptions): Upload {
  if (review.assignments.length === 0)
    throw new InputError(`${review.folder.dir} holds no scores. Run "rollcall class" first.`);
  const list = readExport(exportPath, options);
  const target = chooseTarget(review, list, list.format.gradeColumns(list.sheet, options), options);
  const scale = scaleOf(list, target.column, options.points);
  const { students, waiting } = review;
  // Those who are not graded yet take part, because a name is unique only among everyone who handed in.
  const known = [
    ...students.filter(({ standings }) => standings.some(({ state }) => state !== "absent")).map(({ known }) => known),
    ...waiting,
  ];
  const ids = [...students, ...waiting].map(({ id }) => id);
  const matches = join(known, list, options.map === undefined ? undefined : readMap(options.map, ids, list));
  const { dir } = review.folder;
  const column = `${list.kind} ${target.column.key}`.trim();
  const own = recallGrades(dir, column);
  const plan = planUpload({ students, matches, list, target, scale, own, overwrite: options.overwrite ?? false });
  if (plan.decisions.length === 0 && plan.unmatched.some(({ doubt }) => doubt === NO_NAMES))
    throw new InputError(`nobody in ${exportPath} can be matched: ${NO_NAMES}.`);

  // Only a student with a new grade has a row, since a blank cell is sent as a grade.
  const changes = plan.decisions.filter(({ action }) => action === "write");
  const { index } = target.column;
  const rows = changes.map(({ person: { row }, grade }) => ({ ...row, cells: row.cells.with(index, grade) }));
  const bytes = sheetBytes(list.format.uploadRows(list.sheet, index, rows, options), list.sheet.dialect);
  const advice = list.format.advice?.({
    sheet: list.sheet,
    named: options,
    zeros: changes.filter(({ grade }) => /^0[.,]00$/.test(grade)).length,
    replaced: changes.filter(({ existing }) => existing !== "").length,
    chargedLate: changes.filter(({ standings }) =>
      standings.some(({ steps }) => steps.some(({ kind }) => kind === "late")),
    ).length,
  });
  const remember = (): void => {
    const rows = plan.decisions.filter(({ remembered }) => remembered.length > 0);
    const grades = new Map([
      ...own,
      ...rows.map(({ person, remembered }) => [person.keys[0].value, remembered] as const),
    ]);
    if (grades.size > 0) rememberGrades(dir, column, grades);
  };
  return { ...plan, list, target, scale, bytes, advice: advice ?? [], remember };
}

function readExport(path: string, names: NamedColumns): ClassList & { format: GradebookFormat } {
  const list = readClassList(path, `the columns of ${PLATFORMS} (if they were moved, give --id-column)`, names);
  if (names.idColumn !== undefined && columnOf(list.sheet.header, names.idColumn) < 0)
    throw new InputError(`${path} has no column "${names.idColumn}". Give --id-column one of its headers.`);
  const { format } = list;
  if (!format)
    throw new InputError(
      `${path} does not have the columns of ${PLATFORMS}. Export it again, or for Moodle in another language name them with --id-column, --column and --max-column.`,
    );
  if (list.people.length === 0) throw new InputError(`${path} lists no students. Export the gradebook again.`);
  return { ...list, format };
}
