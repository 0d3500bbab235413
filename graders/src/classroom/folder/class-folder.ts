import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/input-error";
import { withCheckIds } from "../../score/check-id";
import type { Score } from "../../score/score";
import { scoreFault } from "../../score/score-file";
import { LAYOUT, scorePath } from "./layout";
import {
  type CourseRecord,
  type DownloadRecord,
  readCourseRecord,
  readDownloadRecord,
  readStudentRecord,
  type StudentRecord,
} from "./records";
import { readStored, storedStems, unlessDamaged } from "./stored-json";
import { readUnfinished, type Undertaking } from "./unfinished";

/** What a class folder holds, before the roster and the overrides are applied. */
export interface ClassFolder {
  dir: string;
  download?: DownloadRecord;
  course?: CourseRecord;
  /** What runs that were stopped, or are still going, have yet to finish. */
  unfinished: Undertaking[];
  /** By student id. */
  graded: Map<string, StoredStudent>;
}

export interface StoredStudent {
  stem: string;
  score: Score;
  record: StudentRecord;
}

export const isClassFolder = (dir: string): boolean =>
  existsSync(join(dir, LAYOUT.scores)) || existsSync(join(dir, LAYOUT.records));

export function readScore(path: string): Score | undefined {
  const score = readStored<Score>(path, scoreFault);
  return score && withCheckIds(score);
}

export function checkClassFolder(dir: string): void {
  if (!existsSync(dir)) throw new InputError(`cannot read ${dir}: it does not exist.`);
  if (!isClassFolder(dir))
    throw new InputError(`${dir} is not a class folder. Give the folder that was the --out of "rollcall class".`);
}

/** For reports and exports, which must not leave a student out. */
export function openClassFolder(dir: string): ClassFolder {
  checkClassFolder(dir);
  return readFolder(dir, (read) => read());
}

/** For grading, which is how a damaged file gets replaced. The folder need not exist. */
export function openForGrading(dir: string): ClassFolder {
  return readFolder(dir, unlessDamaged);
}

function readFolder(dir: string, attempt: typeof unlessDamaged): ClassFolder {
  const graded = new Map<string, StoredStudent>();
  for (const stem of storedStems(dir, LAYOUT.scores)) {
    const score = attempt(() => readScore(join(dir, scorePath(stem))));
    if (!score) continue;
    const id = score.submission;
    const twin = graded.get(id);
    if (twin)
      throw new InputError(
        `${join(dir, scorePath(stem))} and ${twin.stem}.json both hold the score of ${id}. Remove one.`,
      );
    const record = attempt(() => readStudentRecord(dir, stem)) ?? {
      student: { id, platform: "plain", name: score.student?.name },
      assignments: [],
    };
    graded.set(id, { stem, score, record });
  }
  return {
    dir,
    download: attempt(() => readDownloadRecord(dir)),
    course: attempt(() => readCourseRecord(dir)),
    unfinished: attempt(() => readUnfinished(dir)) ?? [],
    graded,
  };
}
