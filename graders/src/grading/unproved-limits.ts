import type { Note } from "../base/note";
import type { Limits } from "../kit/rubric";
import type { TestOutcome } from "../run/job";
import type { Bench, SuiteResult } from "./run-checks";

const HINT =
  "The code may be right, and need more than the grader allows. If it finishes under Jest, tell the staff. If not, look for a loop that never ends.";

/** With `--suite`, no solution has shown that the limits leave right code enough room. */
export const isUnproved = ({ assignment }: Bench): boolean => assignment.rubric.criteria.length === 0;

export function withDoubtOfLimits(run: SuiteResult): SuiteResult {
  const doubted = (outcome: TestOutcome): TestOutcome =>
    outcome.trouble === "time" || outcome.trouble === "memory"
      ? { ...outcome, failure: { ...outcome.failure, hint: HINT } }
      : outcome;
  const outcomes = new Map([...run.outcomes].map(([at, outcome]) => [at, doubted(outcome)]));
  return { ...run, outcomes, blocked: run.blocked && doubted(run.blocked) };
}

export function limitNotes(outcomes: TestOutcome[], { steps, memoryMb }: Limits): Note[] {
  const limits = {
    time: `${steps.toLocaleString("en-US")} steps a call may be too few for right code. Staff can grade again with --max-steps ${10 * steps}`,
    memory: `${memoryMb} MB may be too little for right code. Staff can grade again with a higher --max-memory`,
  };
  return Object.entries(limits)
    .filter(([kind]) => outcomes.some(({ trouble }) => trouble === kind))
    .map(([, text]) => ({ level: "review", message: `${text}, or let "rollcall new --from" measure a solution.` }));
}
