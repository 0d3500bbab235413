import type { Limits } from "../kit/rubric";
import type { Outcome, Pass, PassResult } from "./pass";
import type { ListedTest } from "./protocol";
import type { Tape } from "./tape";

export type Plan = Omit<Pass, "tests" | "solution" | "exports" | "unlessLike"> & {
  unlessLike?: { twin: string; tape: Tape };
};

/** Runs the student's file against a solution, which is known here only by its name. */
export type RunPass = (solution: string, plan: Plan) => Promise<PassResult>;

/** What is the same for every pass of one grading. */
export interface Trial {
  run: RunPass;
  rights: string[];
  limits: Limits;
  seed: number;
}

/** A test that does not count. */
export interface Rejection {
  test: ListedTest;
  why: "wrong" | "flaky" | "time" | "memory" | "not-run";
  /** The right solution on which it failed, unless it fails on them all. */
  right?: string;
  failure?: Outcome["failure"];
}

export interface Survey {
  tests: ListedTest[];
  /** The tests that no pass runs, because they would end it. Every other test runs in every pass, valid or not. */
  skip: string[];
  rejected: Map<string, Rejection>;
  /** For each right solution, by test id. */
  outcomes: Map<string, Map<string, Outcome>>;
  tapes: Map<string, Tape | undefined>;
}

/** A file may take this many times the steps of one test. */
const FILE_STEPS_FACTOR = 3;
/** After so many tests have been stopped the rest get fewer steps, and after so many more they are not run. */
const STOPS = { impatient: 3, last: 12 };

export const luckOf = ({ seed }: Trial, right: string, round = 0): string => `${seed} ${right} ${round}`;

export const byId = ({ outcomes }: PassResult): Map<string, Outcome> =>
  new Map(outcomes.map((outcome) => [outcome.id, outcome]));

/** Runs the file against every right solution. Undefined if it does not finish loading. */
export async function survey(trial: Trial): Promise<Survey | undefined> {
  const { run, rights, limits } = trial;
  const listed = new Map<string, ListedTest>();
  const rejected = new Map<string, Rejection>();
  const outcomes: Survey["outcomes"] = new Map();
  const tapes: Survey["tapes"] = new Map();
  const finished = new Set<string>();
  const skip: string[] = [];

  for (let stops = 0; outcomes.size < rights.length; ) {
    const right = rights[outcomes.size];
    const untried = [...listed.keys()].filter((id) => !finished.has(id) && !skip.includes(id));
    const budgets = Object.fromEntries(stops < STOPS.impatient ? [] : untried.map((id) => [id, limits.steps / 20]));
    const totalSteps = limits.steps * FILE_STEPS_FACTOR;
    const result = await run(right, {
      limits,
      luck: luckOf(trial, right),
      skip: [...skip],
      budgets,
      totalSteps,
      taped: true,
    });
    if (!result.tests) return undefined;
    for (const test of result.tests) if (!listed.has(test.id)) listed.set(test.id, test);
    for (const { id, stopped } of result.outcomes) if (!stopped) finished.add(id);
    const last = result.outcomes.at(-1);
    if (!last?.stopped) {
      outcomes.set(right, byId(result));
      tapes.set(right, result.tape);
      continue;
    }
    const leaveOut = (id: string, why: Rejection["why"]): void => {
      skip.push(id);
      rejected.set(id, { test: listed.get(id) as ListedTest, why, right: outcomes.size > 0 ? right : undefined });
    };
    leaveOut(last.id, last.stopped);
    if (++stops >= STOPS.last)
      for (const { id, skipped } of result.tests.slice(result.tests.findIndex((test) => test.id === last.id)))
        if (!skipped && !skip.includes(id)) leaveOut(id, "not-run");
    // A test can tell which others have run, so every solution must meet the same ones.
    outcomes.clear();
  }

  for (const test of listed.values()) {
    const failures = rights.flatMap((right) => {
      const outcome = outcomes.get(right)?.get(test.id);
      return outcome?.failure ? { right, ...outcome } : [];
    });
    const first = failures.find(({ drew }) => !drew) ?? failures[0];
    const right = failures.length < rights.length ? first?.right : undefined;
    if (first) rejected.set(test.id, { test, why: "wrong", right, failure: first.failure });
  }
  return { tests: [...listed.values()], skip, rejected, outcomes, tapes };
}
