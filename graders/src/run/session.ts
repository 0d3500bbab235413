import "./virtual-time";
import { isNativeError } from "node:util/types";
import { getState, resetState, run } from "jest-circus";
import type { WorkerContext } from "../base/worker-service";
import type { Program } from "../compile/program";
import { samplingSupport } from "../sandbox/repeat";
import { Additions } from "./additions";
import { reseed } from "./ambient";
import { BuiltInSpies } from "./built-in-spies";
import { explain } from "./explain";
import { createJestApi } from "./jest-api";
import type { RunEnd, RunEvent, SuiteJob, TestOutcome } from "./job";
import { loadSuite } from "./load-suite";
import { withMissingExport } from "./missing-export";
import { loadStudent, openSandbox, refusal } from "./open-sandbox";
import { withStudentSources } from "./source-reads";
import { suiteFault } from "./suite-fault";
import { switchOnSkipped } from "./switch-on";
import { TestWatcher } from "./test-watcher";
import { passTimeDuring } from "./virtual-time";
import { Witness } from "./witness";

/** Loads the student's program in a fresh sandbox, lists the suite's tests and runs them, until the code is stopped. */
export async function runSession(job: SuiteJob, { pulse, emit }: WorkerContext<RunEvent>): Promise<RunEnd> {
  resetState();
  const program: Program = job.student?.program ?? new Map();
  const sandbox = await openSandbox(program, job, pulse);
  const witness = new Witness(sandbox.trace, job.suite);
  const additions = new Additions(sandbox, job.suite);
  const begin = (name: string): void => {
    witness.beginCheck(name);
    additions.beginCheck();
    sandbox.beginCheck(`${job.seed} ${name}`);
    reseed(`${job.seed} ${name}`);
  };
  const judge = (error: unknown): TestOutcome => {
    const outcome = explain(error, sandbox, program, witness);
    return job.student ? withMissingExport(outcome, job.suite, job.student) : outcome;
  };
  const threw = (error: unknown): RunEnd => {
    const outcome = sandbox.stopped ? {} : judge(error);
    return sandbox.stopped ? { kind: "stopped", reason: sandbox.stopped } : { kind: "threw", outcome };
  };

  let exported = new Map<string, unknown>();
  try {
    if (job.student) exported = loadStudent(sandbox, job.student);
  } catch (error) {
    return refusal(sandbox, program) ?? threw(error);
  }

  const watcher = new TestWatcher(sandbox, { emit, begin, judge });
  const builtInSpies = new BuiltInSpies(sandbox);
  const refuse = (name: string): never => watcher.refuse(`it uses ${name}, which Rollcall does not support`);
  const jestApi = createJestApi(refuse, builtInSpies);
  const rollcallGrader = samplingSupport(sandbox);
  let touched = false;
  const absent = absentModule(() => {
    touched = true;
  });
  const submission = (name: string, variable: () => string | undefined): unknown => {
    sandbox.trace.addModule(exported.get(name), variable);
    return exported.get(name) ?? absent;
  };
  try {
    try {
      additions.show(program, Object.keys(jestApi));
      begin("listing");
      loadSuite(witness, { ...jestApi, rollcallGrader }, submission, (fs) =>
        withStudentSources(fs, job.suite.modules, job.student, refuse),
      );
    } catch (error) {
      const studentsFault = touched || sandbox.usedThisCheck;
      if (studentsFault && !watcher.brokenSuite && !(isNativeError(error) && error.name === "ReferenceError"))
        return threw(error);
      return { kind: "broken-suite", cause: watcher.brokenSuite ?? suiteFault(error, job.suite) };
    }
    const [misuse] = getState().unhandledErrors;
    if (misuse) return { kind: "broken-suite", cause: suiteFault(misuse, job.suite) };
    if (job.runSkipped) switchOnSkipped();
    watcher.list(job.skip, job.leaveOut);
    if (job.student && !sandbox.stopped)
      await watcher.watch(() => passTimeDuring(run(), (error) => watcher.fail(error)));
  } finally {
    additions.release();
    builtInSpies.release();
    try {
      jestApi.jest.restoreAllMocks();
    } catch {
      // A spy in the sandbox cannot be removed once that has stopped, and need not be.
    }
  }
  if (watcher.brokenSuite) return { kind: "broken-suite", cause: watcher.brokenSuite };
  return sandbox.stopped ? { kind: "stopped", reason: sandbox.stopped } : { kind: "finished" };
}

/** Stands for the student's exports when there is no program to load, so that tests can still be listed. */
function absentModule(onUse: () => void): object {
  // A CommonJS module may itself be a function or a class.
  return new Proxy(Object.bind(null), {
    get(_target, key) {
      if (key === "__esModule") return true;
      onUse();
      return undefined;
    },
    apply: onUse,
    construct() {
      onUse();
      return {};
    },
  });
}
