import { InputError } from "../base/input-error";
import type { ClassReview } from "../classroom/review-class";
import { type ClassList, readClassList } from "../people/class-list";
import { join } from "../people/join";
import { columnOf } from "../sheet/sheet";
import { sheetBytes } from "../sheet/write-sheet";
import { chooseTarget, type Target } from "./choose-target";
import { type ColumnNames, gradeColumns } from "./grade-columns";
import { type Plan, planUpload } from "./plan-upload";
import { readMap } from "./read-map";
import { type Scale, scaleOf } from "./scale";
import { uploadRows } from "./upload-rows";

export interface GradebookOptions extends ColumnNames {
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
}

const PLATFORMS = "a Canvas, Moodle, Blackboard or Brightspace export";

/** Fills a copy of the instructor's own export with the class's scores. */
export function fillGradebook(review: ClassReview, exportPath: string, options: GradebookOptions): Upload {
  if (review.assignments.length === 0)
    throw new InputError(`${review.folder.dir} holds no scores. Run "rollcall class" first.`);
  const list = readExport(exportPath, options);
  const target = chooseTarget(review, list, gradeColumns(list, options), options);
  const scale = scaleOf(list, target.column, options.points);
  const { students, waiting } = review;
  // Those who are not graded yet take part, because a name is unique only among everyone who handed in.
  const known = [
    ...students.filter(({ score, overrides }) => score || overrides.length > 0).map(({ known }) => known),
    ...waiting,
  ];
  const ids = [...students, ...waiting].map(({ id }) => id);
  const matches = join(known, list, options.map === undefined ? undefined : readMap(options.map, ids, list));
  const plan = planUpload({ students, matches, list, target, scale, overwrite: options.overwrite ?? false });
  const bytes = sheetBytes(uploadRows(list, target.column, plan.decisions), list.sheet.dialect);
  return { ...plan, list, target, scale, bytes };
}

function readExport(path: string, names: ColumnNames): ClassList {
  const list = readClassList(path, `the columns of ${PLATFORMS}`, names);
  if (names.idColumn !== undefined && columnOf(list.sheet.header, names.idColumn) < 0)
    throw new InputError(`${path} has no column "${names.idColumn}". Give --id-column one of its headers.`);
  if (list.kind === "roster")
    throw new InputError(
      `${path} does not have the columns of ${PLATFORMS}. Export it again, or for Moodle in another language name them with --id-column, --column and --max-column.`,
    );
  if (list.people.length === 0) throw new InputError(`${path} lists no students. Export the gradebook again.`);
  return list;
}
