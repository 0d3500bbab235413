import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error";
import { compareText } from "../people/ids";
import type { Known } from "../people/join";
import { standingIn } from "../report/class-outline";
import type { StudentResult } from "../score/class-results";
import { total } from "../score/points";
import { assignmentsIn, type ClassAssignment } from "./assignments";
import type { ClassFolder } from "./folder/class-folder";
import { feedbackPath, LAYOUT } from "./folder/layout";
import { readOverrides } from "./overrides/read-overrides";
import { trackOverrides } from "./overrides/track-overrides";
import { type Attendance, readRoster, takeAttendance } from "./roster";

/** A class folder with its roster and overrides applied. */
export interface ClassReview {
  folder: ClassFolder;
  assignments: ClassAssignment[];
  /** Everyone with a score, and everyone on the roster who handed in nothing, sorted by id. */
  students: ClassStudent[];
  /** In the download but with no score: in another shard, or not reached before a run stopped. */
  waiting: Known[];
  /** Why a student is not certainly on the roster, by id. */
  rosterDoubts: Map<string, string>;
  /** What is wrong in the staff's files. The rows at fault are not applied. */
  faults: string[];
}

export interface ClassStudent extends Omit<StudentResult, "sources"> {
  known: Known;
}

export function reviewClass(folder: ClassFolder): ClassReview {
  const { dir, graded, download } = folder;
  const scored = [...graded.values()].map(({ record }) => record.student);
  const waiting = (download?.students ?? []).filter(({ id }) => !graded.has(id));
  const { rows, absent, doubts, fault } = attendanceOf(dir, [...scored, ...waiting]);
  const everyone = [...scored, ...absent].sort((a, b) => compareText(a.id, b.id));
  const assignments = assignmentsIn([...graded.values()].map(({ score }) => score));

  // With no score there are no assignments to hold the rows against, as in an empty shard.
  const ids = [...everyone, ...waiting].map(({ id }) => id);
  const file = graded.size > 0 ? readOverrides(join(dir, LAYOUT.overrides), ids, assignments) : undefined;
  const isWaiting = new Set(waiting.map(({ id }) => id));
  const faults = [...(fault ? [fault] : []), ...(file?.faults ?? [])];
  const overrides = file && trackOverrides(folder, { rows: file.rows.filter(({ id }) => !isWaiting.has(id)), faults });

  const students = everyone.map((known): ClassStudent => {
    const { id } = known;
    const { score, stem } = graded.get(id) ?? {};
    const row = rows.get(id);
    const student = { id, name: row?.name || known.name, score, overrides: overrides?.get(id) ?? [] };
    return {
      ...student,
      total: totalOf(student),
      feedbackPath: stem && feedbackPath(stem),
      known: { ...known, rosterKeys: row?.keys.filter(({ kind }) => kind !== "any") },
    };
  });
  return { folder, assignments, students, waiting, rosterDoubts: doubts, faults };
}

/** For reports and exports, which a fault in the staff's files stops. */
export function withoutFaults(review: ClassReview): ClassReview {
  const [first, ...others] = review.faults;
  if (first === undefined) return review;
  throw new InputError(
    [first, ...others.slice(0, 2), ...(others.length > 2 ? [`And ${others.length - 2} more.`] : [])].join(" "),
  );
}

function totalOf(student: Pick<StudentResult, "score" | "overrides">): number | null {
  const ids = new Set([
    ...(student.score?.assignments ?? []).map(({ id }) => id),
    ...student.overrides.map(({ assignment }) => assignment),
  ]);
  return ids.size === 0 ? null : total([...ids].map((id) => standingIn(student, id).points));
}

function attendanceOf(dir: string, students: Known[]): Attendance & { fault?: string } {
  const path = join(dir, LAYOUT.roster);
  const none: Attendance = { rows: new Map(), absent: [], doubts: new Map() };
  if (!existsSync(path)) return none;
  try {
    return takeAttendance(
      students.toSorted((a, b) => compareText(a.id, b.id)),
      readRoster(path),
    );
  } catch (error) {
    if (error instanceof InputError) return { ...none, fault: error.message };
    throw error;
  }
}
