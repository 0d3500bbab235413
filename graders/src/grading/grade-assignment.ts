import { causeOf } from "../base/input-error";
import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { submissionImports } from "../compile/suite";
import type { Submission } from "../intake/submission";
import { type Assignment, suitesIn } from "../kit/assignment";
import type { Criterion } from "../kit/rubric";
import { addPoints, total } from "../score/points";
import type { AssignmentScore, CriterionScore } from "../score/score";
import { maximumOf } from "../score/tally";
import { checkDespiteDemo } from "./demo-effects";
import { distinct, gather } from "./gather";
import { gradeTests } from "./grade-tests";
import type { Lane } from "./lane";
import { graderError, type Ungraded } from "./prepare";
import { type Bench, inTurn, listTests, type Settings, type SuiteResult } from "./run-checks";
import { criteriaOf, scoreChecks } from "./score-checks";
import { checksVersion } from "./score-key";
import type { SuiteCache } from "./suite-cache";

type Outcome = Pick<AssignmentScore, "status" | "location" | "notes" | "criteria"> & {
  runs?: Pick<SuiteResult, "suite" | "tests">[];
};

/**
 * Grades one assignment of a submission: `gather` finds its files, `checkDespiteDemo` compiles and runs them,
 * and `scoreChecks` gives the points. Any fault of the kit's or the grader's becomes a `grader-error`.
 */
export async function gradeAssignment(
  lane: Lane,
  cache: SuiteCache,
  submission: Submission,
  assignment: Assignment,
  settings: Settings,
): Promise<{ score: AssignmentScore; sources: SourceFile[] }> {
  const { rubric, rules } = assignment;
  const drafted = rubric.criteria.length === 0;
  const inScope = suitesIn(assignment, settings.scope);
  const sources = new Set<string | undefined>();
  let work = gather(submission, assignment, []);

  const unscored = (why: Ungraded, criteria: Criterion[]): Outcome => ({
    ...why,
    criteria: criteria.map(
      (part): CriterionScore => ({
        id: part.id,
        title: part.title,
        score: earnsZero(why) ? 0 : null,
        maxScore: maximumOf(part, settings.scope),
        checks: [],
      }),
    ),
  });

  async function grade(): Promise<Outcome> {
    if ("status" in work && !drafted) return unscored(work, rubric.criteria);
    if (assignment.tested && "paths" in work) {
      const graded = await gradeTests(lane, assignment, work, settings);
      if ("status" in graded) return unscored(graded, rubric.criteria);
      for (const path of graded.sources) sources.add(path);
      return { status: "graded", criteria: graded.criteria, notes: graded.notes };
    }
    const suites = await Promise.all(
      inScope.map(async (suite) => ({ ...suite, compiled: await cache.get(lane, { path: suite.path, rules }) })),
    );
    const [gap] = suites.flatMap(({ name = "", compiled }) =>
      rubric.leaveOut?.[name] ? [] : [...compiled.modules.values()].flatMap((module) => module.gap ?? []),
    );
    if (gap) throw new Error(gap);
    const bench: Bench = { lane, assignment, suites, ...settings };
    const imports = suites.flatMap(({ compiled }) => submissionImports(compiled));
    if (imports.some((name) => "paths" in work && !work.paths.has(name)))
      work = gather(submission, assignment, imports);
    const checked = "status" in work ? work : await checkDespiteDemo(bench, work);
    if ("status" in checked) {
      const runs = await inTurn(drafted ? suites : [], async (suite) => ({
        suite,
        tests: await listTests(bench, suite),
      }));
      return { ...unscored(checked, criteriaOf(bench, runs)), runs };
    }
    for (const path of checked.sources) sources.add(path);
    const { criteria, notes } = scoreChecks(bench, checked);
    return { status: "graded", criteria, notes: [...checked.notes, ...notes], runs: checked.runs };
  }

  const secret = inScope.some(({ visibility }) => visibility === "hidden");
  const unlessGuessedWrong = (outcome: Outcome): Outcome => {
    const isZero = outcome.criteria.every(({ score }) => score === 0);
    if ("status" in work || !work.guessed || !isZero) return outcome;
    const message = `Expected "export class ${rubric.export}". What was taken for it in ${work.file} earns nothing, and may be the wrong code.`;
    return unscored(
      { status: "needs-review", notes: [...outcome.notes, { level: "review", message }] },
      rubric.criteria,
    );
  };
  const outcome = await grade()
    .then(unlessGuessedWrong)
    .catch((error) => unscored(graderError(causeOf(error), secret ? "full" : "public"), rubric.criteria));
  const { status, location, criteria, runs } = outcome;
  const unlisted = drafted && (runs?.some(({ tests }) => !tests) ?? true);
  const score: AssignmentScore = {
    id: rubric.id,
    title: rubric.title,
    checksVersion: checksVersion(assignment, settings.scope),
    status,
    file: work.file,
    location,
    score: status === "graded" || earnsZero(outcome) ? total(criteria.map((criterion) => criterion.score)) : null,
    maxScore: unlisted ? null : addPoints(criteria.map((criterion) => criterion.maxScore)),
    notes: distinct([...work.notes, ...outcome.notes, ...(drafted ? skippedNotes(runs, rubric.runSkipped) : [])]),
    criteria,
  };
  // Staff who must choose between candidates need to see them.
  const located = "status" in work ? (work.candidates ?? []).map(({ path }) => path) : work.paths.values();
  for (const path of [...located, work.file, location?.file]) sources.add(path);
  const own = "status" in work ? submission.files : work.files;
  const shown = [...submission.files.filter((file) => own.includes(file)), ...submission.documents];
  return { score, sources: shown.filter(({ path }) => sources.has(path)) };
}

const earnsZero = ({ status }: Pick<Outcome, "status">): boolean => status === "missing" || status === "compile-error";

function skippedNotes(runs: Outcome["runs"] = [], runSkipped = false): Note[] {
  const tests = runs.flatMap((run) => run.tests ?? []);
  const count = tests.filter(({ skipped }) => skipped).length;
  const advice = runSkipped ? "a todo has nothing to run" : "--run-skipped runs those that are switched off";
  const message = `${count} of ${tests.length} tests ${count === 1 ? "was" : "were"} skipped and not counted: ${advice}.`;
  return count > 0 ? [{ level: "info", message }] : [];
}
