import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../base/input-error";
import { installRoot } from "../../base/install-root";
import { checksVersion } from "../../grading/score-key";
import { suiteAssignment } from "../../grading/suite-assignment";
import { type Assignment, loadAssignments, openKit } from "../../kit/kit";
import type { Limits } from "../../kit/rubric";
import { assignmentsIn } from "../assignments";
import type { ClassFolder } from "../folder/class-folder";
import type { CourseRecord } from "../folder/records";
import { starterOf } from "../similar-work";

/** The flags that say which checks to grade with. */
export type CourseFlags = Pick<CourseRecord, "kit" | "suite" | "runSkipped" | "studentFile">;

export interface Course extends CourseFlags {
  /** The ids of all its assignments. */
  offered: string[];
  /** Those that were asked for. */
  assignments: Assignment[];
}

export function openCourse({ kit, suite, runSkipped, studentFile }: CourseFlags, ids?: string[]): Course {
  if (suite) {
    const assignment = suiteAssignment(suite, { runSkipped, studentFile });
    const paths = suite.map((path) => resolve(path));
    return {
      suite: paths,
      runSkipped,
      studentFile: studentFile?.map((path) => resolve(path)),
      offered: [assignment.rubric.id],
      assignments: [assignment],
    };
  }
  if (runSkipped || studentFile) throw new InputError("--run-skipped and --student-file go with --suite.");
  const opened = openKit(kit);
  const root = opened.root === resolve(installRoot) ? undefined : opened.root;
  return { kit: root, offered: opened.ids, assignments: loadAssignments(opened, ids) };
}

export function flagsText({ kit, suite }: CourseFlags): string {
  const quoted = (path: string): string => (/^[\w@%+=:,./\\-]+$/.test(path) ? path : JSON.stringify(path));
  if (suite) return suite.map((path) => `--suite ${quoted(path)}`).join(" ");
  return kit === undefined ? "the built-in course" : `--kit ${quoted(kit)}`;
}

/**
 * Refuses a course other than the one that graded the folder. A kit that is named, and that has all the assignments
 * of the first, is taken for that one if the first is gone, is built in and so cannot be edited, or has the same checks.
 */
export function refuseOtherCourse({ dir, graded, course: first }: ClassFolder, course: Course): void {
  if (graded.size === 0 || (first && flagsText(first) === flagsText(course))) return;
  const ids = assignmentsIn([...graded.values()].map(({ score }) => score)).map(({ id }) => id);
  const lacking = (wanted: string[]): string[] => wanted.filter((id) => !course.offered.includes(id));
  if (!first) {
    if (lacking(ids).length === 0) return;
    throw new InputError(
      `${dir} was graded with a course that has ${lacking(ids).join(", ")}, and ${flagsText(course)} does not. Give that course's --kit, or choose another --out.`,
    );
  }
  const isNamed = course.kit !== undefined || course.suite !== undefined;
  const isGone = [first.kit ?? [], first.suite ?? []].flat().some((path) => !existsSync(path));
  const hasAll = !first.suite === !course.suite && lacking(isGone ? ids : [...ids, ...first.offered]).length === 0;
  if (isNamed && hasAll && (isGone || !(first.kit || first.suite) || hasSameChecks(graded, course))) return;
  const remedy =
    first.kit || first.suite ? `Give ${flagsText(first)}` : `Leave out ${course.suite ? "--suite" : "--kit"}`;
  throw new InputError(
    `${dir} was graded with another course (${ids.join(", ")}), not with ${flagsText(course)}. ${remedy}, or choose another --out.`,
  );
}

function hasSameChecks(graded: ClassFolder["graded"], { kit, suite, assignments }: Course): boolean {
  const scores = [...graded.values()].flatMap(({ score }) => score.assignments);
  const ids = [...new Set(scores.map(({ id }) => id))];
  const versions = new Set(scores.map((score) => score.checksVersion));
  return (suite ? assignments : loadAssignments(openKit(kit), ids)).every((each) =>
    versions.has(checksVersion(each, "full")),
  );
}

/** The record after a run of `course`. Assignments that it leaves out keep their settings. */
export function courseRecord(
  earlier: CourseRecord | undefined,
  { assignments, ...course }: Course,
  settings: { seed: number; limits: Partial<Limits> },
): CourseRecord {
  const renewed = assignments.map((each) => [
    each.rubric.id,
    { ...settings, handMarked: each.rubric.handMarked, starter: starterOf(each) },
  ]);
  return { ...course, assignments: { ...earlier?.assignments, ...Object.fromEntries(renewed) } };
}
