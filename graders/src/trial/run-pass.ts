import { createHash } from "node:crypto";
import type { WorkerContext } from "../base/worker-service";
import { Stop } from "../sandbox/stop";
import { decides, type Outcome, type Pass, type PassEvent } from "./pass";
import { answersAlike } from "./play-tape";
import type { ListedTest, Verdict } from "./protocol";
import type { TrialEngine } from "./trial-engine";

/** Processor time is only a backstop, for built-ins that count no steps. It is about ten times what steps take. */
const MS_PER_STEP = 1.5e-3;
const MIN_MS = 3000;

/** Runs the tests in the file's order, and reports each as it ends. Throws only if the solution cannot be loaded. */
export async function runPass(engine: TrialEngine, pass: Pass, context: WorkerContext<PassEvent>): Promise<void> {
  const { limits, solution, exports, luck, unlessLike } = pass;
  const { pulse, emit } = context;
  let stepsLeft = pass.totalSteps ?? Number.POSITIVE_INFINITY;
  const begin = (name: string, steps: number): void => {
    engine.begin(name, steps);
    pulse.beginTask(Math.max(MIN_MS, steps * MS_PER_STEP));
  };

  function run({ id, titles }: ListedTest, test: number, repeat: number): Outcome {
    const title = titles.join(" ");
    // A repeat keeps fast-check's inputs: a property that fails for one of them is wrong, not flaky.
    const seed = createHash("sha256").update(`${luck} ${title}`).digest().readInt32BE();
    begin(`${luck} ${repeat} ${title}`, Math.min(pass.budgets?.[id] ?? limits.steps, stepsLeft));
    let result: Verdict | Pick<Outcome, "assertions" | "stopped">;
    try {
      let reply = engine.send({ kind: "start", test, seed });
      while (reply === null) reply = engine.send({ kind: "verdict" });
      result = asVerdict(reply);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      result = { assertions: 0, stopped: error.reason.kind === "time" ? "time" : "memory" };
    }
    stepsLeft -= engine.steps;
    return { ...result, id, steps: engine.steps, drew: engine.drew };
  }

  if (unlessLike) {
    begin(luck, limits.steps);
    if (answersAlike(unlessLike.tape, unlessLike.twin, solution, exports)) return emit({ kind: "listed", tests: [] });
  }
  await engine.reset(limits.memoryMb);
  engine.tape = pass.taped ? { entries: [], parts: [] } : undefined;
  begin(luck, limits.steps);
  engine.programs = { solution: solution.program };
  const fault = engine.send({ kind: "solution", files: solution.files, exports });
  if (fault !== null) throw new Error("a solution threw an error while it was loaded");
  engine.programs = { tests: pass.tests.program };
  const tests = listed(engine, pass.tests.path);
  if (!tests) return;
  emit({ kind: "listed", tests });

  const skip = new Set(pass.skip);
  for (const [index, test] of tests.entries()) {
    const { id } = test;
    if (test.skipped || skip.has(id)) continue;
    emit({ kind: "running", id });
    const outcome = run(test, index, pass.replay?.[id] ?? 0);
    let { stopped } = outcome;
    for (let repeat = 1; repeat <= (pass.repeats?.[id] ?? 0) && !stopped && !outcome.changedAt; repeat++) {
      const again = run(test, index, repeat);
      stopped = again.stopped;
      if (stopped || !again.failure !== !outcome.failure) outcome.changedAt = repeat;
    }
    emit({ kind: "outcome", outcome });
    if (stopped || id === pass.until || decides(pass, outcome)) return;
  }
  if (engine.tape) emit({ kind: "taped", tape: engine.tape });
}

// Tests can tamper with the runner that replies, so nothing is taken on trust.

function listed(engine: TrialEngine, path: string): ListedTest[] | undefined {
  try {
    const tests = (engine.send({ kind: "collect", path }) as ListedTest[]).map(({ id, titles, skipped, block }) => ({
      id: String(id),
      titles: titles.map((title) => String(title).slice(0, 200)),
      skipped: skipped === true,
      block: block === true,
    }));
    return tests.length <= 10_000 && tests.every(({ id }) => /^[\d.]*$/.test(id)) ? tests : undefined;
  } catch {
    return undefined;
  }
}

function asVerdict(reply: unknown): Verdict {
  const { assertions, failure } = reply as Verdict;
  const text = (value: unknown): string => (typeof value === "string" ? value.slice(0, 2000) : "");
  return {
    assertions: typeof assertions === "number" ? assertions : 0,
    failure: failure && {
      message: text(failure.message),
      stack: text(failure.stack),
      crash: failure.crash === true,
      lacking: failure.lacking === true,
    },
  };
}
