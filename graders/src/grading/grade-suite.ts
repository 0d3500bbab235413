import { basename } from "node:path";
import { causeOf } from "../base/input-error";
import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { submissionImports } from "../compile/suite";
import { locateImport } from "../intake/locate";
import type { Submission } from "../intake/submission";
import type { TestInfo, TestOutcome } from "../run/job";
import { addPoints } from "../score/points";
import type { AssignmentScore, CriterionScore } from "../score/score";
import { type CheckResult, tally } from "../score/tally";
import type { Settings } from "./grade-assignment";
import type { Lane } from "./lane";
import { compileError, graderError, prepareProgram, sourcesOf, type Ungraded } from "./prepare";
import type { SuiteCache } from "./suite-cache";
import { SuiteRunner } from "./suite-run";
import { notStartedNote, troubleNotes } from "./trouble-notes";

/** Grades with any Jest file. Each test is a point, and each top-level `describe` is shown as a criterion. */
export async function gradeSuite(
  lane: Lane,
  suites: SuiteCache,
  submission: Submission,
  path: string,
  { seed, limits }: Omit<Settings, "scope">,
): Promise<{ score: AssignmentScore; sources: SourceFile[] }> {
  const title = basename(path);
  const id = title.replace(/(\.(test|spec))?\.\w+$/, "");
  const notes: Note[] = [];
  const entries = new Map<string, SourceFile>();
  let sources: SourceFile[] = [];

  function result(
    status: AssignmentScore["status"],
    criteria: CriterionScore[] | undefined,
    location?: Ungraded["location"],
  ): AssignmentScore {
    const undecided = status === "needs-review" || status === "grader-error";
    const shown =
      status === "graded"
        ? criteria
        : criteria?.map((criterion) => ({ ...criterion, score: undecided ? null : 0, checks: [] }));
    const score = undecided ? null : addPoints(shown?.map((criterion) => criterion.score ?? 0) ?? []);
    const maxScore = criteria ? addPoints(criteria.map((criterion) => criterion.maxScore)) : null;
    const distinct = notes.filter(
      (note, index) => notes.findIndex(({ message }) => message === note.message) === index,
    );
    return {
      id,
      title,
      status,
      file: [...entries.values()][0]?.path,
      location,
      score,
      maxScore,
      notes: distinct,
      criteria: shown ?? [],
    };
  }

  async function grade(): Promise<AssignmentScore> {
    const job = { suite: await suites.get(lane, { path }), seed, limits };
    const runner = new SuiteRunner(lane, true);
    const notRun = async (
      status: AssignmentScore["status"],
      why: Pick<Ungraded, "notes" | "location">,
      outcome?: TestOutcome,
    ): Promise<AssignmentScore> => {
      notes.push(...why.notes);
      const tests = await runner.list(job);
      return result(
        status,
        tests && criteriaOf(id, tests, () => ({ status: "blocked", explanation: outcome?.failure })),
        why.location,
      );
    };
    for (const name of submissionImports(job.suite)) {
      const located = locateImport(submission, name);
      if (located.kind !== "found") return notRun(located.kind, located);
      notes.push(...located.notes);
      entries.set(name, located.file);
    }
    if (entries.size === 0) throw new Error(`${title} has no relative import, so it tests nothing in the submission`);
    sources = [...entries.values()];
    const prepared = await prepareProgram(lane, { files: submission.files, entries: sources });
    if ("status" in prepared) return notRun(prepared.status, prepared);
    sources = sourcesOf(prepared.program);

    const student = {
      program: prepared.program,
      entries: new Map([...entries].map(([name, file]) => [name, file.path])),
    };
    const run = await runner.run({ ...job, student });
    if (run.kind === "syntax-error") return notRun("compile-error", compileError(run.fault));
    if (run.kind === "not-started") return notRun("graded", { notes: [notStartedNote(run.outcome)] }, run.outcome);
    notes.push(...troubleNotes([...run.outcomes.values()]));
    const verdict = (index: number): Pick<CheckResult, "status" | "explanation"> => {
      const outcome = run.outcomes.get(index);
      if (!outcome) throw new Error("a test did not run");
      return { status: outcome.failure ? "failed" : "passed", explanation: outcome.failure };
    };
    return result("graded", criteriaOf(id, run.tests, verdict));
  }

  const score = await grade().catch((error) => {
    notes.push(...graderError(causeOf(error), "public").notes);
    return result("grader-error", undefined);
  });
  return { score, sources };
}

function criteriaOf(
  fallback: string,
  tests: TestInfo[],
  verdict: (index: number) => Pick<CheckResult, "status" | "explanation">,
): CriterionScore[] {
  if (tests.length === 0) throw new Error("the suite has no test");
  const results = tests.flatMap(({ titles, skipped }, index): CheckResult[] => {
    const [criterion, ...rest] = titles.length > 1 ? titles : [fallback, ...titles];
    return skipped ? [] : [{ criterion, title: rest.join(" "), visibility: "public", ...verdict(index) }];
  });
  const parts = [...new Set(results.map(({ criterion }) => criterion))].map((title) => {
    const points = results.filter(({ criterion }) => criterion === title).length;
    return { id: title, title, points, publicPoints: points };
  });
  return tally(parts, results, "full");
}
