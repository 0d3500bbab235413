import "./virtual-time";
import { isNativeError } from "node:util/types";
import { getState, resetState, run, test } from "jest-circus";
import { causeOf } from "../base/input-error";
import { printable } from "../base/printable";
import type { WorkerContext } from "../base/worker-service";
import type { Program } from "../compile/program";
import { Meter } from "../sandbox/meter";
import { samplingSupport } from "../sandbox/repeat";
import { Sandbox } from "../sandbox/sandbox";
import { reseed, resetAmbient, spies } from "./ambient";
import { BuiltInSpies } from "./built-in-spies";
import { explain } from "./explain";
import { createJestApi } from "./jest-api";
import type { RunEnd, RunEvent, RunJob, TestOutcome } from "./job";
import { loadSuite } from "./load-suite";
import { EXAMPLES_PATH, examplesModule, findMutation } from "./mutator-probe";
import { studentFrame } from "./student-line";
import { switchOnSkipped } from "./switch-on";
import { TestWatcher } from "./test-watcher";
import { passTimeDuring } from "./virtual-time";
import { Witness } from "./witness";

/** Loads the student's program in a fresh sandbox, lists the suite's tests and runs them, until the code is stopped. */
export async function runSession(job: RunJob, { pulse, emit }: WorkerContext<RunEvent>): Promise<RunEnd> {
  resetAmbient();
  resetState();
  const program: Program = new Map(job.student?.program);
  const entries = job.student?.entries ?? new Map<string, string>();
  if (job.probes)
    program.set(EXAMPLES_PATH, examplesModule(job.probes.list, job.probes.exportName, [...entries.values()][0]));
  const sandbox = await Sandbox.start(program, job.limits.memoryMb, new Meter(job.limits, pulse, job.impatient), spies);
  const witness = new Witness(sandbox.trace, job.suite);
  const begin = (name: string): void => {
    witness.beginCheck(name);
    sandbox.beginCheck(`${job.seed} ${name}`);
    reseed(`${job.seed} ${name}`);
  };
  const judge = (error: unknown): TestOutcome => explain(error, sandbox, program, witness);
  const threw = (error: unknown): RunEnd => {
    const outcome = sandbox.stopped ? {} : judge(error);
    return sandbox.stopped ? { kind: "stopped", reason: sandbox.stopped } : { kind: "threw", outcome };
  };

  begin("loading");
  const exported = new Map<string, unknown>();
  try {
    for (const [name, path] of entries) exported.set(name, sandbox.load(path));
  } catch (error) {
    const { syntaxError } = sandbox.services;
    if (!syntaxError) return threw(error);
    const fault = {
      message: explainSyntax(syntaxError.message),
      location: studentFrame(syntaxError.stack, program)?.location,
    };
    return { kind: "syntax-error", fault };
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
  try {
    begin("listing");
    try {
      loadSuite(witness, { ...jestApi, rollcallGrader }, (name) => exported.get(name) ?? absent);
    } catch (error) {
      const studentsFault = touched || sandbox.usedThisCheck;
      if (studentsFault && !watcher.brokenSuite && !(isNativeError(error) && error.name === "ReferenceError"))
        return threw(error);
      return { kind: "broken-suite", cause: watcher.brokenSuite ?? causeOf(error) };
    }
    const [misuse] = getState().unhandledErrors;
    if (misuse) return { kind: "broken-suite", cause: causeOf(misuse) };
    const probeOfTest = job.student && job.probes ? declareProbes(job.probes.list, sandbox) : [];
    if (job.runSkipped) switchOnSkipped();
    watcher.list(probeOfTest, job.skip);
    if (job.student && !sandbox.stopped)
      await watcher.watch(() => passTimeDuring(run(), (error) => watcher.fail(error)));
  } finally {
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
  return new Proxy(
    {},
    {
      get: (_target, key) => {
        if (key === "__esModule") return true;
        onUse();
        return undefined;
      },
    },
  );
}

/** Adds a test for each member of each probe. Returns the probe that each added test belongs to. */
function declareProbes(probes: NonNullable<RunJob["probes"]>["list"], sandbox: Sandbox): number[] {
  return probes.flatMap((probe, index) =>
    probe.members.map((member) => {
      test(`probe ${member.name}`, () => {
        const { subject, makers } = sandbox.load(EXAMPLES_PATH) as { subject: never; makers: never[] };
        const mutation = findMutation(probe, member, makers[index], subject);
        if (mutation) throw Object.assign(new Error(mutation.message), { rollcall: mutation });
      });
      return index;
    }),
  );
}

function explainSyntax(message: string): string {
  if (/constructor/.test(message))
    return "A class can have only one constructor with a body. Use overload signatures or a union parameter.";
  if (/redefinition|already/.test(message)) return "This name is declared twice.";
  return `${printable(message)}.`;
}
