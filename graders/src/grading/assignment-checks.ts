import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import type { CompiledSuite } from "../compile/suite";
import type { Assignment } from "../kit/kit";
import type { Limits } from "../kit/rubric";
import type { RunJob, TestInfo, TestOutcome } from "../run/job";
import type { CheckResult } from "../score/tally";
import type { Lane } from "./lane";
import { compileError, type Ungraded } from "./prepare";
import { runSourceChecks, type SourceResults } from "./run-source-checks";
import { type SuiteRun, SuiteRunner } from "./suite-run";
import { notStartedNote, troubleNotes } from "./trouble-notes";

interface Work {
  assignment: Assignment;
  files: SourceFile[];
  entry: SourceFile;
  student: RunJob["student"];
  shown: CompiledSuite;
  hidden: CompiledSuite | undefined;
  seed: number;
  limits: Limits;
}

type Ran = Extract<SuiteRun, { kind: "ran" }>;

/** Runs an assignment's source checks, public checks and hidden checks. Throws if the kit is at fault. */
export async function runChecks(
  lane: Lane,
  work: Work,
): Promise<{ results: CheckResult[]; notes: Note[]; sources: string[] } | Ungraded> {
  const { assignment, student, seed, limits } = work;
  const runner = new SuiteRunner(lane, false);
  const run = (suite: CompiledSuite, probes?: RunJob["probes"]): Promise<SuiteRun> =>
    runner.run({ suite, student, probes, seed, limits });

  // Probes run with the public checks and come from the source checks, so the hidden ones fill the wait.
  const [source, hiddenRun] = await Promise.all([
    runSourceChecks(lane, assignment, work.files, work.entry),
    work.hidden && run(work.hidden),
  ]);
  const probes = source.verdicts.flatMap(({ probe }) => probe ?? []);
  const shownRun =
    hiddenRun && hiddenRun.kind !== "ran"
      ? hiddenRun
      : await run(work.shown, { exportName: assignment.rubric.export, list: probes });
  if (shownRun.kind === "syntax-error") return compileError(shownRun.fault);

  if (shownRun.kind === "not-started") {
    const blocked = async (
      suite: CompiledSuite | undefined,
      visibility: CheckResult["visibility"],
    ): Promise<CheckResult[]> => {
      const tests = suite ? await runner.list({ suite, seed, limits }) : [];
      if (!tests) throw new Error(`the ${visibility} suite uses the student's code outside its tests`);
      return tests.map((test) => ({
        ...identify(test, visibility),
        status: "blocked",
        explanation: shownRun.outcome.failure,
      }));
    };
    const ofSource = sourceResults(source, undefined).map(
      (result): CheckResult => ({ ...result, status: "blocked", explanation: shownRun.outcome.failure }),
    );
    const results = [...(await blocked(work.shown, "public")), ...ofSource, ...(await blocked(work.hidden, "hidden"))];
    return { results, notes: [notStartedNote(shownRun.outcome)], sources: source.sources };
  }

  const hidden = hiddenRun as Ran | undefined;
  const notes = troubleNotes(ownOutcomes(shownRun), hidden && ownOutcomes(hidden));
  if (source.stopped)
    notes.push({ level: "review", message: "The compiler went over its time or memory limit on this code." });
  const results = [
    ...testResults(shownRun, "public"),
    ...sourceResults(source, shownRun),
    ...(hidden ? testResults(hidden, "hidden") : []),
  ];
  return { results, notes, sources: source.sources };
}

function identify(
  { titles, skipped }: TestInfo,
  visibility: CheckResult["visibility"],
): Pick<CheckResult, "criterion" | "title" | "visibility"> {
  if (skipped) throw new Error(`the ${visibility} suite skips a check, by skip, todo or only`);
  return { criterion: titles.length > 1 ? titles[0] : "", title: titles.slice(1).join(" "), visibility };
}

function ownOutcomes({ tests, outcomes }: Ran): TestOutcome[] {
  return [...outcomes].filter(([index]) => tests[index].probe === undefined).map(([, outcome]) => outcome);
}

function testResults({ tests, outcomes }: Ran, visibility: CheckResult["visibility"]): CheckResult[] {
  return tests.flatMap((test, index): CheckResult[] => {
    if (test.probe !== undefined) return [];
    const identity = identify(test, visibility);
    const outcome = outcomes.get(index);
    if (!outcome) throw new Error(`a ${visibility} check did not run`);
    return [{ ...identity, status: outcome.failure ? "failed" : "passed", explanation: outcome.failure }];
  });
}

function sourceResults({ verdicts }: SourceResults, run: Ran | undefined): CheckResult[] {
  const probed = verdicts.filter(({ probe }) => probe);
  return verdicts.map((verdict) => {
    const { criterion, check } = verdict;
    const tried = [...(run?.outcomes ?? [])].filter(([index]) => run?.tests[index].probe === probed.indexOf(verdict));
    // A method that never ends on the arguments tried has not been seen to change anything.
    const failure = verdict.failure ?? tried.find(([, outcome]) => outcome.failure && !outcome.trouble)?.[1].failure;
    const explanation = failure && { message: failure.message, hint: check.hint, location: failure.location };
    return {
      criterion,
      title: check.title,
      visibility: "public",
      requires: check.requires,
      status: failure ? "failed" : "passed",
      explanation,
    };
  });
}
