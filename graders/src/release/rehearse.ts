import { existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../base/input-error";
import { Grader } from "../grading/grader";
import { readSubmission } from "../intake/read-submission";
import { loadAssignments, openKit } from "../kit/kit";
import { outOf } from "../report/wording";
import type { AssignmentScore, Score } from "../score/score";
import { startsLow } from "../verify/faults";
import { createFiles } from "./create-files";
import type { Files } from "./files";

interface Rehearsal {
  /** The kit that is being released. */
  root: string;
  files: Files;
  /** The folder in `files` that holds the released kit. */
  kitFolder: string;
  /** `public` means that `files` is a student's repository. */
  scope: Score["scope"];
  seed: number;
  /** By default, those that are graded by default. */
  ids?: string[];
}

/**
 * Grades with a scratch copy of the release, so that a file which it lacks is found before students find it. Throws
 * unless the reference gets full marks and an untouched repository gets none. Returns the reference's score.
 */
export async function rehearse({ root, files, kitFolder, scope, seed, ids }: Rehearsal): Promise<Score> {
  const folder = mkdtempSync(join(tmpdir(), "rollcall-release-"));
  const grader = new Grader({ jobs: 1 });
  try {
    grader.warmUp();
    createFiles(folder, files);
    // Stands in for `npm ci`, for checks that import a package of the template's.
    const packages = join(root, "student-template/node_modules");
    if (existsSync(packages)) symlinkSync(packages, join(folder, "node_modules"), "junction");
    const assignments = loadAssignments(openKit(join(folder, kitFolder)), ids);
    const grade = async (path: string): Promise<Score> =>
      (await grader.grade(await readSubmission(path), { assignments, seed, scope })).score;

    const reference = await grade(join(root, "reference"));
    const short = reference.assignments.find(
      ({ status, score, maxScore }) => status !== "graded" || score !== maxScore,
    );
    if (short)
      throw new InputError(`the reference must get full marks on what is released, but ${described(short, true)}`);
    const untouched = scope === "public" ? (await grade(folder)).assignments : [];
    const started = untouched.find(
      (score, at) => score.status === "compile-error" || !startsLow(assignments[at], score),
    );
    if (started)
      throw new InputError(`the untouched template must compile and score 0, but ${described(started, false)}`);
    return reference;
  } finally {
    await grader.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function described(assignment: AssignmentScore, withFailure: boolean): string {
  const { id, status, file, notes, criteria } = assignment;
  if (status !== "graded") return `${id} is ${status}. ${notes.map(({ message }) => message).join(" ")}`;
  const lost = criteria.flatMap(({ checks }) => checks).find((check) => check.status === "failed");
  const next = withFailure
    ? `It fails "${lost?.title}". "rollcall verify" says more.`
    : `Look for a solution in student-template/${file}.`;
  return `${id} scores ${outOf(assignment)}. ${next}`;
}
