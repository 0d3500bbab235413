import type { Grader } from "../grading/grader";
import { limitsFor } from "../grading/limits";
import type { SuiteResult } from "../grading/run-checks";
import type { Submission } from "../intake/submission";
import type { Assignment } from "../kit/kit";
import type { Limits } from "../kit/rubric";

/** A student's right solution may be this much slower than the staff's. */
const ROOM = 5;
/** About a minute for one call. Past this, a solution is taken never to end. */
const MOST_STEPS = 4_000_000_000;
const MOST_MEMORY_MB = 2000;

export interface Needed {
  /** Never below the assignment's own. */
  limits: Limits;
  /** The run under the highest limits. `undefined` if the solution could not be run at all. */
  runs: SuiteResult[] | undefined;
}

/** Runs a right solution with its steps all but unlimited, and finds limits that leave it room. */
export async function neededLimits(
  grader: Grader,
  assignment: Assignment,
  solution: Submission,
  seed: number,
): Promise<Needed> {
  const own = limitsFor(assignment);
  let used = 0;
  const run = async (limits: Limits): Promise<SuiteResult[] | undefined> => {
    const found = await grader.inspect(solution, assignment, { seed, scope: "full", limits });
    if ("status" in found) return undefined;
    used = found.steps;
    return found.runs;
  };
  const most = Math.max(MOST_STEPS, own.steps);
  let { memoryMb } = own;
  let runs = await run({ steps: most, memoryMb });
  while (stopped(runs, "memory") && memoryMb < MOST_MEMORY_MB) {
    memoryMb = Math.min(2 * memoryMb, MOST_MEMORY_MB);
    runs = await run({ steps: most, memoryMb });
  }
  if (!runs || stopped(runs, "memory") || stopped(runs, "time")) return { limits: own, runs };

  if (memoryMb > own.memoryMb) memoryMb = Math.min(2 * memoryMb, MOST_MEMORY_MB);
  let steps = Math.max(own.steps, roundedUp(ROOM * used));
  // Time inside built-ins takes no steps, and the watchdog that limits it follows them.
  while (steps < most && stopped(await run({ steps, memoryMb }), "time")) steps = roundedUp(ROOM * steps);
  return { limits: { steps, memoryMb }, runs };
}

function stopped(runs: SuiteResult[] | undefined, kind: "time" | "memory"): boolean {
  return (runs ?? []).some(({ outcomes, blocked }) =>
    [blocked, ...outcomes.values()].some((each) => each?.trouble === kind),
  );
}

/** To one significant figure. */
function roundedUp(steps: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(steps, 1)));
  return Math.ceil(steps / unit) * unit;
}
