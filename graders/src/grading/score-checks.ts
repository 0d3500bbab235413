import type { Note } from "../base/note";
import type { Criterion } from "../kit/rubric";
import type { TestOutcome } from "../run/job";
import type { CriterionScore } from "../score/score";
import { type CheckResult, mismatch, tally } from "../score/tally";
import { draftCriteria, placeTest } from "./criteria";
import type { Bench, Checked, SuiteResult } from "./run-checks";
import type { SourceResults } from "./run-source-checks";
import { NOT_HANDED_IN } from "./stubs";
import { notStartedNote, troubleNotes } from "./trouble-notes";
import { isUnproved, limitNotes, withDoubtOfLimits } from "./unproved-limits";
import { withTypeError } from "./with-type-error";

/** The rubric's criteria, or those drafted from the tests where it has none. Throws if there is nothing to draft. */
export function criteriaOf({ assignment }: Bench, runs: Pick<SuiteResult, "suite" | "tests">[]): Criterion[] {
  if (assignment.rubric.criteria.length > 0) return assignment.rubric.criteria;
  const drafted = draftCriteria(runs.map(({ suite, tests = [] }) => ({ suite, tests })));
  if (drafted.length > 0 || runs.some(({ tests }) => !tests)) return drafted;
  const allSkipped = runs.some(({ tests }) => tests?.length) && !assignment.rubric.runSkipped;
  throw new Error(allSkipped ? "every test is switched off. Add --run-skipped" : "the suite has no test");
}

/** Turns what ran into points and notes. Throws if the suites and the rubric do not fit each other. */
export function scoreChecks(bench: Bench, { runs, source }: Checked): { criteria: CriterionScore[]; notes: Note[] } {
  const criteria = criteriaOf(bench, runs);
  const suspects = source.verdicts.flatMap((verdict) => verdict.suspects ?? []);
  const tested = runs
    .flatMap((run) => testResults(criteria, isUnproved(bench) ? withDoubtOfLimits(run) : run))
    .map((result) => ({ ...result, explanation: withTypeError(result.explanation, suspects) }));
  const isTold = tested.some(({ visibility, explanation }) => visibility === "public" && explanation?.typeError);
  const results = [...tested, ...sourceResults(source, isTold, runs[0])];
  const fault = mismatch(criteria, results, bench.scope);
  if (fault) throw new Error(fault);

  const outcomes = (visibility: CheckResult["visibility"]): TestOutcome[] =>
    runs.filter(({ suite }) => suite.visibility === visibility).flatMap(({ outcomes }) => [...outcomes.values()]);
  const notes = [...blockedNotes(runs), ...troubleNotes(outcomes("public"), outcomes("hidden"))];
  if (isUnproved(bench))
    notes.push(...limitNotes([...outcomes("public"), ...runs.flatMap(({ blocked }) => blocked ?? [])], bench.limits));
  if (source.stopped && !runs[0]?.blocked)
    notes.push({ level: "review", message: "The compiler went over its time or memory limit on this code." });
  return { criteria: tally(criteria, results, bench.scope), notes };
}

function blockedNotes(runs: SuiteResult[]): Note[] {
  const all = runs.every(({ blocked }) => blocked);
  return runs.flatMap(({ suite, blocked }): Note[] => {
    if (!blocked || blocked === NOT_HANDED_IN) return [];
    if (all) return [notStartedNote(blocked)];
    const message = `No check in ${suite.name ?? `the ${suite.visibility} suite`} could run. ${blocked.failure?.message}`;
    return [{ level: "review", message, ...(suite.visibility === "hidden" && { visibility: "hidden" }) }];
  });
}

function testResults(criteria: Criterion[], { suite, tests, outcomes, blocked }: SuiteResult): CheckResult[] {
  const { name, visibility } = suite;
  if (!tests) {
    if (!name) throw new Error(`the ${visibility} suite uses the student's code outside its tests`);
    const explanation = blocked?.failure;
    return criteria
      .filter((criterion) => criterion.suite === name)
      .map(({ id, title }) => ({ criterion: id, title, visibility, status: "blocked", explanation }));
  }
  return tests.flatMap(({ titles, skipped }, index): CheckResult[] => {
    if (skipped && !name) throw new Error(`the ${visibility} suite skips a check, by skip, todo or only`);
    if (skipped) return [];
    const outcome = blocked ?? outcomes.get(index);
    if (!outcome) throw new Error(`a ${visibility} check did not run`);
    const status = blocked ? "blocked" : outcome.failure ? "failed" : "passed";
    return [{ ...placeTest(criteria, suite, titles), status, explanation: outcome.failure }];
  });
}

/** `isTold` if a type error is shown with a failure already. */
function sourceResults(
  { verdicts }: SourceResults,
  isTold: boolean,
  { blocked }: Partial<SuiteResult> = {},
): CheckResult[] {
  return verdicts.map((verdict) => {
    const { criterion, check, failure } = verdict;
    const identity = { criterion, title: check.title, visibility: "public", requires: check.requires } as const;
    if (blocked) return { ...identity, status: "blocked", explanation: blocked.failure };
    const explanation = failure && {
      message: failure.message,
      hint: failure.hint ?? check.hint,
      location: failure.location,
    };
    return {
      ...identity,
      status: failure ? "failed" : "passed",
      explanation,
      toldIfBlocked: check.kind === "compiles" && !isTold,
    };
  });
}
