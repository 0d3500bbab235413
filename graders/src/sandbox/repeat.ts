import { STEPS_PER_POLL } from "./engine";
import type { Round } from "./guest/repeat";
import type { Sandbox } from "./sandbox";

export interface Repetition {
  times: number;
  /** Calls with no arguments, made in this order in every round. The results of those marked `keep` are returned. */
  calls: readonly { on: object; method: string; keep?: boolean }[];
  /** What the first `Math.random()` of each round returns. */
  firstDraws?: readonly number[];
}

export interface Repeated {
  results: unknown[][];
  /** With `firstDraws`, how often each round called `Math.random()`. */
  draws: number[];
}

/** How many rounds have been made since the check had taken so many steps. */
interface Pace {
  since: number;
  rounds: number;
}

const MOST_ROUNDS_AT_ONCE = 5000;
/** Rounds made at once count as one call against the limits, so they are kept to about this share of its steps. */
const SHARE_OF_A_CALL = 0.1;

/** What a suite's sampling helpers ask of the grader. */
export function samplingSupport(sandbox: Sandbox): object {
  const { meter } = sandbox;
  // A sample is announced and then makes its first trial by itself, which shows what a trial costs.
  let sampleStart = 0;
  let last: { calls: Repetition["calls"]; action: unknown; pace: Pace } | undefined;
  const justRepeated = (calls: Repetition["calls"]): boolean =>
    last?.calls === calls && last.action === sandbox.trace.actions.at(-1) && last.action !== undefined;
  return {
    repeat: (repetition: Repetition): Repeated =>
      repeat(sandbox, repetition, { since: meter.steps.used, rounds: 0 }, !repetition.firstDraws),
    /** Nothing else has been called since, so a sample that goes on needs no trial by itself. */
    justRepeated,
    repeatAgain(times: number, calls: Repetition["calls"], firstDraws?: number[]): object {
      const earlier = !firstDraws && justRepeated(calls) && last?.pace;
      const pace = earlier || { since: Math.min(sampleStart, meter.steps.used), rounds: 0 };
      last = undefined;
      const repeated = repeatAgain(sandbox, { times, calls, firstDraws }, pace);
      // A round with several results cannot make up every number of trials.
      if (!firstDraws && calls.filter(({ keep }) => keep).length === 1)
        last = { calls, action: sandbox.trace.actions.at(-1), pace };
      return repeated;
    },
    allowSteps: (factor: number): void => sandbox.allowSteps(factor),
    allowTrials: (count: number): void => {
      sampleStart = meter.steps.used;
      meter.allowTrials(count);
    },
    stepsUsed: (): number => meter.steps.used,
    // The guest says only where it is in the stream, so it cannot make up draws to suit its results.
    upcomingDraws: (count: number): Float64Array =>
      sandbox.services.random.peek(count, Number(sandbox.request("Math.random()", "drawsInHand")[1])),
  };
}

/** The next `times` results of the calls marked `keep`, in turn. Later explanations tell of the calls that were made. */
function repeatAgain(sandbox: Sandbox, { times, calls, firstDraws }: Repetition, pace: Pace): object {
  const kept = calls.filter(({ keep }) => keep).length;
  const rounds = Math.floor(times / kept);
  const { results, draws } = repeat(sandbox, { times: rounds, calls, firstDraws }, pace, false);
  const outcomes = kept === 1 ? results[0] : results[0].flatMap((_, round) => results.map((column) => column[round]));
  const { trace } = sandbox;
  for (const { on, method, keep } of rounds > 0 ? calls : []) {
    if (!keep && firstDraws) trace.changed(on, `${method}() while Math.random() gives ${firstDraws.at(-1)}`);
    else if (!keep) trace.changed(on, `${method}()`, rounds);
    else if (firstDraws) trace.invoke("call", Reflect.get(on, method), on, [], () => outcomes.at(-1));
  }
  return { outcomes, draws };
}

/** Makes many calls without crossing the wall for each. */
function repeat(sandbox: Sandbox, { times, calls, firstDraws }: Repetition, pace: Pace, firstAlone: boolean): Repeated {
  const repeated: Repeated = { results: calls.filter((call) => call.keep).map(() => new Array(times)), draws: [] };
  const { codec, meter } = sandbox;
  let round = 0;
  if (times > 0 && firstAlone) {
    // The first round is made call by call, so that a method that never ends is named alone.
    const values = calls.map(({ on, method }) => (on as Record<string, () => unknown>)[method]());
    for (const [index, value] of values.filter((_, at) => calls[at].keep).entries()) repeated.results[index][0] = value;
    round = pace.rounds = 1;
  }
  const label = [...new Set(calls.map(({ method }) => `${method}()`))].join(" or ");
  const shape: Round = [Boolean(firstDraws), calls.map(({ method, keep }) => [accessor(method), keep === true])];
  const eachRound = JSON.stringify(JSON.stringify(shape));
  const subjects = codec.encodeAll(calls.map(({ on }) => on));
  const columns: unknown[][] = firstDraws ? [...repeated.results, repeated.draws] : repeated.results;
  while (round < times) {
    // Steps are counted a poll at a time, so up to one poll's worth has not been seen.
    const stepsPerRound = (meter.steps.used - pace.since + STEPS_PER_POLL) / Math.max(1, pace.rounds);
    const affordable = Math.ceil((meter.steps.perCall * SHARE_OF_A_CALL) / stepsPerRound);
    const count = Math.min(MOST_ROUNDS_AT_ONCE, affordable, times - round);
    if (firstDraws) sandbox.services.firstDraws = new Float64Array(firstDraws.slice(round, round + count));
    const [, others] = sandbox.request(label, "repeat", count, eachRound, subjects);
    unpack(columns, round, count, sandbox.services.results.buffer, codec.decodeAll(others));
    round += count;
    pace.rounds += count;
  }
  return repeated;
}

/** QuickJS reads `.name` much faster than `["name"]`. */
function accessor(method: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(method) ? `.${method}` : `[${JSON.stringify(method)}]`;
}

/** The guest's `repeat` describes the bytes. */
function unpack(columns: unknown[][], start: number, count: number, bytes: ArrayBufferLike, others: unknown[]): void {
  const numbers = new Float64Array(bytes, 0, count * columns.length);
  const codes = new Int32Array(bytes, numbers.byteLength, numbers.length);
  let next = 0;
  for (const column of columns) {
    for (let round = start; round < start + count; round++, next++) {
      column[round] = codes[next] === 0 ? numbers[next] : others[codes[next] - 1];
    }
  }
}
