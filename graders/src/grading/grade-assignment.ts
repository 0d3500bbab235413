import { join } from "node:path";
import { causeOf } from "../base/input-error";
import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import { type CompiledSuite, submissionImports } from "../compile/suite";
import { locate } from "../intake/locate";
import { resolveImport } from "../intake/resolve-import";
import type { Submission } from "../intake/submission";
import type { Assignment } from "../kit/kit";
import type { Limits } from "../kit/rubric";
import { addPoints, total } from "../score/points";
import type { AssignmentScore, CriterionScore, Score } from "../score/score";
import { maximumOf, mismatch, tally } from "../score/tally";
import { runChecks } from "./assignment-checks";
import type { Lane } from "./lane";
import { graderError, prepareProgram, sourcesOf, type Ungraded } from "./prepare";
import type { SuiteCache } from "./suite-cache";

export interface Settings {
  seed: number;
  scope: Score["scope"];
  limits: Limits;
}

type Outcome = Ungraded | { status: "graded"; notes: Note[]; criteria: CriterionScore[] };

/** Grades one assignment of a submission. Any fault of the kit's or the grader's becomes a `grader-error`. */
export async function gradeAssignment(
  lane: Lane,
  suites: SuiteCache,
  submission: Submission,
  assignment: Assignment,
  settings: Settings,
): Promise<{ score: AssignmentScore; sources: SourceFile[] }> {
  const { rubric, root } = assignment;
  const located = locate(submission, assignment);
  // Staff who must choose between candidates need to see them.
  const sources = new Set(located.kind === "needs-review" ? located.candidates?.map(({ path }) => path) : []);

  async function grade(file: SourceFile): Promise<Outcome> {
    sources.add(file.path);
    const sourceFolders = [join(root, "student-template/src"), join(root, "reference/src")];
    const compile = (path: string): Promise<CompiledSuite> => suites.get(lane, { path, sourceFolders });
    const hasHidden =
      settings.scope === "full" && rubric.criteria.some(({ points, publicPoints }) => points > publicPoints);
    const [hidden, shown] = await Promise.all([
      hasHidden ? compile(assignment.suites.hidden) : undefined,
      compile(assignment.suites.public),
    ]);

    const entries = new Map([[`./${rubric.export}`, file]]);
    for (const name of [shown, hidden].flatMap((suite) => (suite ? submissionImports(suite) : []))) {
      const found =
        name.replace(/\.[jt]s$/, "") === `./${rubric.export}` ? file : resolveImport(submission.files, file.path, name);
      if (!found)
        return {
          status: "missing",
          notes: [{ level: "info", message: `Expected ${name.slice(2)} beside ${file.path}.` }],
        };
      entries.set(name, found);
    }
    const prepared = await prepareProgram(lane, {
      files: submission.files,
      entries: [...entries.values()],
      exportName: rubric.export,
    });
    if ("status" in prepared) return prepared;
    for (const { path } of sourcesOf(prepared.program)) sources.add(path);

    const student = {
      program: prepared.program,
      entries: new Map([...entries].map(([name, { path }]) => [name, path])),
    };
    const entry = { path: file.path, text: prepared.entryText };
    const checked = await runChecks(lane, {
      assignment,
      files: submission.files,
      entry,
      student,
      shown,
      hidden,
      ...settings,
    });
    if ("status" in checked) return checked;
    for (const path of checked.sources) sources.add(path);
    const fault = mismatch(rubric.criteria, checked.results, settings.scope);
    if (fault) return graderError(fault, settings.scope);
    return {
      status: "graded",
      notes: [...prepared.notes, ...checked.notes],
      criteria: tally(rubric.criteria, checked.results, settings.scope),
    };
  }

  const outcome: Outcome =
    located.kind === "found"
      ? await grade(located.file).catch((error) => graderError(causeOf(error), settings.scope))
      : { status: located.kind, notes: [] };
  const { status } = outcome;
  const ungraded = status === "missing" || status === "compile-error" ? 0 : null;
  const criteria =
    outcome.status === "graded"
      ? outcome.criteria
      : rubric.criteria.map((part) => ({
          id: part.id,
          title: part.title,
          score: ungraded,
          maxScore: maximumOf(part, settings.scope),
          checks: [],
        }));
  const location = outcome.status === "graded" ? undefined : outcome.location;
  const score: AssignmentScore = {
    id: rubric.id,
    title: rubric.title,
    status,
    file: located.kind === "found" ? located.file.path : undefined,
    location,
    score: total(criteria.map((criterion) => criterion.score)),
    maxScore: addPoints(criteria.map((criterion) => criterion.maxScore)),
    notes: [...located.notes, ...outcome.notes],
    criteria,
  };
  return { score, sources: submission.files.filter(({ path }) => sources.has(path) || path === location?.file) };
}
