import type { Note } from "../base/note";
import { stemOf } from "../intake/file-names";
import type { Assignment } from "../kit/kit";
import type { CriterionScore } from "../score/score";
import { type CheckResult, tally } from "../score/tally";
import { Catcher } from "../trial/catcher";
import { ungradedFiles, unlistedConstants } from "../trial/file-notes";
import { findFlaky } from "../trial/flaky";
import { withoutOwnVersions } from "../trial/own-versions";
import type { Pass, PassResult } from "../trial/pass";
import { neverReached, partlyReached } from "../trial/reach";
import { survey, type Trial } from "../trial/survey";
import { trialNotes } from "../trial/trial-notes";
import type { Work } from "./gather";
import type { Lane } from "./lane";
import { prepareProgram, type Ungraded } from "./prepare";
import type { Settings } from "./run-checks";
import { solutionsFor } from "./solutions";

const ONLY_STAFF =
  "These tests are scored against solutions that only the staff have. npm run my-tests runs them on your own code.";
const NEVER_LOADS = "The code outside the tests ran too long or used too much memory, so no test could run.";

/** Scores a student's own tests by the kinds of mistake that they catch. `sources` are the paths that were run. */
export async function gradeTests(
  lane: Lane,
  assignment: Assignment,
  work: Work,
  { seed, scope, limits }: Settings,
): Promise<{ criteria: CriterionScore[]; notes: Note[]; sources: string[] } | Ungraded> {
  const { criteria, testsFor } = assignment.rubric;
  const solutions = scope === "full" ? await solutionsFor(lane, assignment) : undefined;
  const stem = stemOf(assignment.tested?.fileName ?? "");
  const tested = solutions?.exports ?? [{ file: stem, name: stem }];
  const files = withoutOwnVersions(work.files, work.file, tested);
  const entries = files.filter(({ path }) => path === work.file);
  const linked = await prepareProgram(lane, { files, entries, supplied: tested.map(({ file }) => file) });
  if ("status" in linked) return linked;
  const { program } = linked;
  const sources = [...program.keys()];
  const related = files.filter(({ text }) => stem && text.includes(`/${stem}`)).map(({ path }) => path);
  const ungraded = ungradedFiles(work.file, related, program);
  if (!solutions)
    return {
      criteria: tally(criteria, [], scope),
      notes: [{ level: "info", message: ONLY_STAFF }, ...ungraded],
      sources,
    };

  const { exports, rights, compiled, twinOf } = solutions;
  const tests = { program, path: work.file };
  const trial: Trial = {
    run: (name, plan) => {
      const unlessLike = plan.unlessLike && { ...plan.unlessLike, twin: compiled[plan.unlessLike.twin] };
      return runOnLane(lane, { ...plan, unlessLike, tests, exports, solution: compiled[name] });
    },
    rights,
    limits,
    seed,
  };
  const surveyed = await survey(trial);
  const unreached = neverReached(program, exports, surveyed);
  if (unreached.length > 0) return { status: "needs-review", notes: [...unreached, ...ungraded] };
  if (surveyed) for (const flaky of await findFlaky(trial, surveyed)) surveyed.rejected.set(flaky.test.id, flaky);
  const catcher = surveyed && new Catcher(trial, surveyed);

  const results: CheckResult[] = [];
  for (const { id, mistakes = [] } of criteria) {
    for (const { title, wrong, hint } of mistakes) {
      let caught = true;
      for (const name of wrong)
        caught &&= (await catcher?.catches({ wrong: `wrong/${name}`, twin: twinOf[name] })) ?? false;
      const explanation = caught ? undefined : { hint };
      results.push({ criterion: id, title, visibility: "hidden", status: caught ? "passed" : "failed", explanation });
    }
  }
  const notes: Note[] = surveyed
    ? trialNotes(surveyed, program, testsFor?.right ?? {})
    : [{ level: "info", message: NEVER_LOADS }];
  if (surveyed?.rejected.size) notes.push(...unlistedConstants(program, exports));
  if (results.some(({ status }) => status === "failed")) notes.push(...partlyReached(program, exports));
  return { criteria: tally(criteria, results, scope), notes: [...notes, ...ungraded], sources };
}

async function runOnLane(lane: Lane, pass: Pass): Promise<PassResult> {
  const result: PassResult = { outcomes: [] };
  let running: string | undefined;
  const answer = await lane.runPass(pass, (event) => {
    if (event.kind === "listed") result.tests = event.tests;
    if (event.kind === "outcome") result.outcomes.push(event.outcome);
    if (event.kind === "taped") result.tape = event.tape;
    running = event.kind === "running" ? event.id : undefined;
  });
  if ("stopped" in answer && running !== undefined) {
    const stopped = answer.stopped.kind === "time" ? "time" : "memory";
    result.outcomes.push({ id: running, assertions: 0, steps: pass.limits.steps, drew: false, stopped });
  }
  return result;
}
