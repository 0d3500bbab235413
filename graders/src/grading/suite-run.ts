import type { SyntaxFault } from "../compile/program";
import { explainStop } from "../run/explain-stop";
import type { RunEnd, SuiteJob, TestInfo, TestOutcome } from "../run/job";
import type { Lane } from "./lane";

/** After this many stops for time in one assignment, the watchdog waits less. */
export const PATIENCE = 2;

export type SuiteRun =
  /** `outcomes` has an entry for each test that is not skipped. */
  | { kind: "ran"; tests: TestInfo[]; outcomes: Map<number, TestOutcome> }
  /** The student's code failed before any test could run. */
  | { kind: "not-started"; outcome: TestOutcome }
  | { kind: "syntax-error"; fault: SyntaxFault };

type Job = Omit<SuiteJob, "kind" | "skip" | "impatient">;

/** Runs Jest files against one program. When the code is stopped, it is loaded afresh for the remaining tests. */
export class SuiteRunner {
  private timeStops = 0;

  /** With `replay`, tests that have passed or failed run again after a reload, to rebuild the state that they share. */
  constructor(
    private readonly lane: Lane,
    private readonly replay: boolean,
  ) {}

  /** Throws if the suite is at fault. */
  async run(job: Job): Promise<SuiteRun> {
    const outcomes = new Map<number, TestOutcome>();
    const stoppedTests: number[] = [];
    let replay = this.replay;
    for (;;) {
      const settled = outcomes.size;
      const { end, tests, running } = await this.attempt(job, replay ? stoppedTests : [...outcomes.keys()], outcomes);
      if (end.kind === "broken-suite") throw new Error(end.cause);
      if (end.kind === "syntax-error") return end;
      const outcome =
        end.kind === "stopped"
          ? explainStop(end.reason, job.student?.program, job.limits)
          : end.kind === "threw"
            ? end.outcome
            : undefined;
      if (outcome?.trouble === "time") this.timeStops++;
      if (!tests) return { kind: "not-started", outcome: outcome as TestOutcome };
      if (!outcome) return { kind: "ran", tests, outcomes };

      const open = (): number[] => [...tests.keys()].filter((index) => !tests[index].skipped && !outcomes.has(index));
      const settle = (indexes: number[]): void => {
        for (const index of indexes) if (!outcomes.has(index)) outcomes.set(index, outcome);
        stoppedTests.push(...indexes);
      };
      settle(running);
      // A stop that belongs to no test, such as one in `afterAll`, would come again and again.
      if (outcomes.size === settled && !replay) settle(open());
      replay &&= outcomes.size > settled;
      if (open().length === 0) return { kind: "ran", tests, outcomes };
    }
  }

  /** The suite's tests, without any student code. `undefined` if listing them needs that code. */
  async list(job: Omit<Job, "student">): Promise<TestInfo[] | undefined> {
    const listed = await this.run(job);
    return listed.kind === "ran" ? listed.tests : undefined;
  }

  private async attempt(
    job: Job,
    skip: number[],
    outcomes: Map<number, TestOutcome>,
  ): Promise<{ end: RunEnd; tests?: TestInfo[]; running: number[] }> {
    let tests: TestInfo[] | undefined;
    let running: number[] = [];
    const answer = await this.lane.run(
      { ...job, kind: "suite", skip, impatient: this.timeStops >= PATIENCE },
      (event) => {
        if (event.kind === "listed") tests = event.tests;
        else if (event.kind === "running") running = event.tests;
        else if (event.kind === "outcome" && !outcomes.has(event.test)) outcomes.set(event.test, event.outcome);
      },
    );
    return { end: "result" in answer ? answer.result : { kind: "stopped", reason: answer.stopped }, tests, running };
  }
}
