import { basename, dirname, resolve } from "node:path";
import { InputError } from "../base/input-error";
import type { Submission } from "../intake/submission";
import type { Assignment } from "../kit/kit";
import { readSamples } from "./read-samples";

/** The solution that one of a kit's `.diff` files stands for, so that its author can read the feedback on it. */
export async function readDiffSolution(path: string, assignments: Assignment[]): Promise<[Submission, Assignment]> {
  const file = resolve(path);
  const home = dirname(dirname(file));
  const assignment = assignments.find(({ root, rubric }) => resolve(root, "graders/calibration", rubric.id) === home);
  const samples = assignment ? await readSamples(assignment) : [];
  const sample = samples.find(({ name }) => name === `${basename(dirname(file))}/${basename(file)}`);
  if (!assignment || !sample)
    throw new InputError(`${path} is no diff in this kit's graders/calibration. Name its course with --kit DIR.`);
  return [sample.submission, assignment];
}
