import type { Note } from "../base/note";
import type { SourceFile } from "../base/source-file";
import type { Statement } from "../compile/demo-code";
import type { LinkedProgram, LinkRequest } from "../compile/link";
import { type CompiledSuite, submissionImports } from "../compile/suite";
import { stemOf } from "../intake/file-names";
import type { Assignment, Suite } from "../kit/assignment";
import type { Limits } from "../kit/rubric";
import type { Student, TestInfo, TestOutcome } from "../run/job";
import type { Score } from "../score/score";
import { prepareClass } from "./demo-code";
import type { Work } from "./gather";
import { lackingVerdict } from "./lacking";
import type { Lane } from "./lane";
import { compileError, prepareProgram, type Ungraded } from "./prepare";
import { runProbe } from "./run-probes";
import { runSourceChecks, type SourceResults } from "./run-source-checks";
import { importsOnly, NOT_HANDED_IN, stubNotes } from "./stubs";
import { type SuiteRun, SuiteRunner } from "./suite-run";
import { twoCopiesNotes } from "./two-copies";

export interface Settings {
  seed: number;
  scope: Score["scope"];
  limits: Limits;
}

/** All that grading an assignment needs, but the student's work. */
export interface Bench extends Settings {
  lane: Lane;
  assignment: Assignment;
  suites: (Suite & { compiled: CompiledSuite })[];
}

export interface SuiteResult {
  suite: Suite;
  /** `undefined` if the student's code keeps them from being listed. */
  tests: TestInfo[] | undefined;
  outcomes: Map<number, TestOutcome>;
  /** Why none of its tests could run. */
  blocked?: TestOutcome;
}

/** The top-level statements of a program that runs code outside its class. */
interface TopLevelCode {
  statements: Statement[];
  /** The numbers of those that did not run, and what is said of them. */
  leftOut: number[];
  notes: Note[];
}

export interface Checked {
  runs: SuiteResult[];
  source: SourceResults;
  notes: Note[];
  /** The paths of the files that were compiled. */
  sources: string[];
  topLevel?: TopLevelCode;
}

/** `tried` is what ran, where the code reached for something that the sandbox lacks. */
export type Unchecked = Ungraded & { tried?: SuiteResult[]; topLevel?: TopLevelCode };

/**
 * Compiles the work, without the top-level statements to `leaveOut`, and runs the source checks and every suite on it.
 * Throws if the kit is at fault.
 */
export async function runChecks(bench: Bench, work: Work, leaveOut?: number[]): Promise<Checked | Unchecked> {
  const { lane, assignment, suites } = bench;
  const { export: exportName } = assignment.rubric;
  const fileAt = (name: string): SourceFile =>
    work.files.find(({ path }) => path === work.paths.get(name)) as SourceFile;
  const [main, ...others] = [...work.paths.keys()];
  const request = (names: string[]): LinkRequest => ({
    files: work.files,
    entries: names.map(fileAt),
    exportName,
    leaveOut,
  });
  // Exercises that each have their own Jest file stand or fall alone, as they do in Jest.
  const whole = exportName === undefined ? undefined : await prepareClass(lane, request([main, ...others]), bench);
  if (whole && "status" in whole) return whole;

  const studentOf = ({ program, statements }: LinkedProgram, names: string[]): Student => ({
    program,
    entries: new Map(names.map((name) => [name, fileAt(name).path])),
    hasDemo: statements !== undefined,
  });

  // An imported file's tests may share state, which must be built again after a stop.
  const runners = { own: new SuiteRunner(lane, false), imported: new SuiteRunner(lane, true) };
  const sources: string[] = [];
  async function run(suite: Bench["suites"][number]): Promise<SuiteRun | Ungraded> {
    const imported = submissionImports(suite.compiled);
    // A stub may pass a test, and one that the kit put in must earn nothing.
    if (suite.name && importsOnly(bench, suite, work.absent)) return { kind: "not-started", outcome: NOT_HANDED_IN };
    const names = whole ? [...new Set([main, ...imported])] : imported;
    const prepared = whole ?? (await prepareProgram(lane, request(names)));
    if ("status" in prepared) return prepared;
    sources.push(...prepared.program.keys());
    const student = studentOf(prepared, names);
    const ran = await runners[suite.name ? "imported" : "own"].run({ ...jobOf(bench, suite), student });
    return ran.kind === "syntax-error" ? compileError(ran.fault) : ran;
  }

  // One program that cannot be loaded need not be waited for twice.
  let failed: SuiteRun | Ungraded | undefined;
  const runOnce = async (suite: Bench["suites"][number]): Promise<SuiteRun | Ungraded> => {
    const ran = failed ?? (await run(suite));
    if (whole && !suite.name && ("status" in ran || ran.kind !== "ran")) failed = ran;
    return ran;
  };
  const [source, all] = await Promise.all([
    runSourceChecks(lane, assignment, {
      files: work.files,
      entry: { ...fileAt(main), ...(whole && { text: whole.entryText }) },
      others: new Map(others.map((name) => [stemOf(name), fileAt(name)])),
    }),
    inTurn(suites, runOnce),
  ]);
  if (all.length > 0 && all.every((ran) => "status" in ran)) return all[0];
  const doubt = all.find((ran) => "status" in ran && ran.status !== "compile-error");
  if (doubt) return doubt as Ungraded;

  const runs = await inTurn([...all.entries()], async ([at, ran]): Promise<SuiteResult> => {
    const suite = suites[at];
    if ("kind" in ran && ran.kind === "ran") return { suite, ...ran };
    const blocked = "outcome" in ran ? ran.outcome : { failure: uncompiled(ran as Ungraded) };
    return { suite, tests: await listTests(bench, suite), outcomes: new Map(), blocked };
  });
  const topLevel = whole?.statements && {
    statements: whole.statements,
    leftOut: whole.leftOut ?? [],
    notes: whole.notes,
  };
  const lacking = lackingVerdict(runs, whole?.lacking);
  if (lacking) return { ...lacking, notes: [...(whole?.notes ?? []), ...lacking.notes], tried: runs, topLevel };
  for (const verdict of source.verdicts) {
    if (!verdict.probe || !whole || !exportName || failed) continue;
    const job = { student: studentOf(whole, [main]), exportName, seed: bench.seed, limits: bench.limits };
    verdict.failure = await runProbe(lane, verdict.probe, job);
  }
  const extras = sources.filter((path) => ![...work.paths.values()].includes(path));
  return {
    runs,
    source,
    notes: [...(whole?.notes ?? []), ...stubNotes(bench, runs, work), ...twoCopiesNotes(bench, runs, extras)],
    sources: [...sources, ...source.sources],
    topLevel,
  };
}

const uncompiled = ({ notes, location }: Ungraded): TestOutcome["failure"] => ({ message: notes[0].message, location });

function jobOf(
  { assignment, seed, limits }: Bench,
  { compiled, name = "" }: Bench["suites"][number],
): Parameters<SuiteRunner["list"]>[0] {
  const { runSkipped, leaveOut } = assignment.rubric;
  return { suite: compiled, runSkipped, leaveOut: leaveOut?.[name], seed, limits };
}

/** A suite's tests, without any student code. `undefined` if listing them needs that code. */
export const listTests = (bench: Bench, suite: Bench["suites"][number]): Promise<TestInfo[] | undefined> =>
  new SuiteRunner(bench.lane, false).list(jobOf(bench, suite));

export async function inTurn<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
