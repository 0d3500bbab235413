import { type CalibrationSample, readSamples } from "../calibration/read-samples";
import type { Grader } from "../grading/grader";
import { limitsFor } from "../grading/limits";
import { type Assignment, mustStartAtZero } from "../kit/assignment";
import type { Limits } from "../kit/rubric";
import type { AssignmentScore } from "../score/score";
import { sampleFaults, unprovenChecks } from "./faults";
import { neededLimits } from "./needed-limits";
import { testsFaults } from "./tests-faults";

export interface Verification {
  right: number;
  wrong: number;
  checks: number;
  faults: string[];
  /** The limits that the right solutions need, when one of them was stopped at the rubric's. */
  limits?: Limits;
}

/** Proves an assignment's suites on solutions whose grades are known. Right ones are graded with `seeds` seeds. */
export async function verify(
  grader: Grader,
  assignment: Assignment,
  firstSeed: number,
  seeds: number,
): Promise<Verification> {
  const grade = async ({ submission }: CalibrationSample, seed: number): Promise<AssignmentScore> =>
    (await grader.grade(submission, { assignments: [assignment], seed, scope: "full" })).score.assignments[0];
  const named = (sample: CalibrationSample, score: AssignmentScore, suffix = ""): string[] =>
    sampleFaults(sample, score, assignment).map((fault) => `${sample.name}${suffix} ${fault}`);

  const samples = await readSamples(assignment);
  const right = samples.filter(({ kind }) => kind === "right");
  const scores = await Promise.all(samples.map((sample) => grade(sample, firstSeed)));
  const wrong = scores.filter((_, index) => samples[index].kind === "wrong");
  const [reference] = scores;
  const graderError = reference.status === "grader-error";
  // Imported tests come with no wrong solutions. They are held to this once the first is written.
  const unproven = wrong.length > 0 || mustStartAtZero(assignment) ? unprovenChecks(reference, wrong) : [];
  // A broken suite fails every sample in the same way.
  const faults = graderError
    ? named(samples[0], reference)
    : [...samples.flatMap((sample, index) => named(sample, scores[index])), ...unproven];
  if (!graderError) faults.push(...(await testsFaults(assignment, samples[1], (sample) => grade(sample, firstSeed))));
  for (let seed = firstSeed + 1; seed < firstSeed + seeds && !graderError; seed++) {
    faults.push(
      ...(
        await Promise.all(right.map(async (sample) => named(sample, await grade(sample, seed), `, with seed ${seed},`)))
      ).flat(),
    );
  }
  const checks = reference.criteria.flatMap((criterion) => criterion.checks).length;
  const stopped = right.filter((sample) => !assignment.tested && wasStopped(scores[samples.indexOf(sample)]));
  const needs = await Promise.all(
    stopped.map(({ submission }) => neededLimits(grader, assignment, submission, firstSeed)),
  );
  const own = limitsFor(assignment);
  const most = (name: keyof Limits): number => Math.max(own[name], ...needs.map(({ limits }) => limits[name]));
  const limits = { steps: most("steps"), memoryMb: most("memoryMb") };
  const raised = limits.steps > own.steps || limits.memoryMb > own.memoryMb;
  return { right: right.length, wrong: wrong.length, checks, faults, ...(raised && { limits }) };
}

function wasStopped({ score, maxScore, notes, criteria }: AssignmentScore): boolean {
  const said = [...notes, ...criteria.flatMap(({ checks }) => checks)].map(({ message }) => message);
  return score !== maxScore && said.some((message) => message?.includes(", and was stopped."));
}
