import { InputError } from "../base/input-error";
import { Grader } from "../grading/grader";
import { type ClassFolder, openClassFolder } from "./folder/class-folder";
import { withLock } from "./folder/lock";
import { saveStudent } from "./folder/save-student";
import { forgetMoves } from "./moves";
import { rememberOverrides } from "./overrides/track-overrides";
import { type CourseFlags, flagsText, openCourse, refuseOtherCourse } from "./regrade/course";
import { graderErrorsIn } from "./regrade/grade-class";
import { gradeStudent } from "./regrade/grade-student";
import { type Scorer, scorerFor } from "./regrade/scorer";
import { type ClassReview, reviewClass } from "./review-class";
import { isUnapplied } from "./students";

/** The assignments in which the score is not of the work that staff have chosen. */
function unapplied({ folder, decided, assignments }: ClassReview, id: string): string[] {
  const decisions = decided.students.get(id)?.decisions ?? [];
  return assignments.map((each) => each.id).filter((each) => isUnapplied(folder, id, each, decisions));
}

/** Runs `work` with the course, seed and limits that graded the folder. `kit` says where the course is, if it has moved. */
export async function withScorers<Result>(
  folder: ClassFolder,
  ids: string[],
  kit: string | undefined,
  work: (scorers: Scorer[]) => Promise<Result>,
): Promise<Result> {
  const flags: CourseFlags = kit === undefined ? (folder.course ?? {}) : { kit };
  let course: ReturnType<typeof openCourse>;
  try {
    course = openCourse(flags, ids);
  } catch (error) {
    if (!(error instanceof InputError) || kit !== undefined) throw error;
    throw new InputError(
      `cannot regrade with ${flagsText(flags)}: ${error.message} Give the course's folder as --kit.`,
    );
  }
  refuseOtherCourse(folder, course);
  const grader = new Grader({ jobs: 1 });
  const seed = [...folder.graded.values()][0]?.score.seed ?? 1;
  try {
    return await work(
      course.assignments.map((assignment) => {
        const settings = folder.course?.assignments[assignment.rubric.id];
        return scorerFor(grader, assignment, settings?.seed ?? seed, settings?.limits ?? {});
      }),
    );
  } finally {
    await grader.close();
  }
}

/** Regrades one student from the class folder alone, if staff have changed which work counts. Returns the class. */
export async function applyChoices(review: ClassReview, id: string, kit?: string): Promise<ClassReview> {
  if (unapplied(review, id).length === 0) return review;
  const { dir } = review.folder;
  return withLock(dir, `rollcall review ${dir}`, () => regradeChosen(reviewClass(openClassFolder(dir)), id, kit));
}

/** The same, for a caller that holds the folder's lock. */
export async function regradeChosen(review: ClassReview, id: string, kit?: string): Promise<ClassReview> {
  const { folder, decided, members } = review;
  const [ids, member] = [unapplied(review, id), members.get(id)];
  if (ids.length === 0 || !member) return review;
  const { rosterKeys, ...known } = member.known;
  const [earlier, decisions] = [folder.graded.get(id), decided.students.get(id)?.decisions ?? []];
  const results = await withScorers(folder, ids, kit, (scorers) =>
    gradeStudent(folder.dir, { known, stem: member.stem, decisions, earlier, scorers }),
  );
  const [error] = graderErrorsIn(results);
  if (error) throw new Error(`the regrade failed: ${error}`);
  rememberOverrides(review);
  const saved = saveStudent(folder.dir, results, earlier);
  if (folder.unfinished.length === 0) forgetMoves(folder.dir);
  const graded = new Map(folder.graded);
  if (saved) graded.set(id, saved);
  else graded.delete(id);
  return reviewClass({ ...folder, graded });
}
