import type { Sandbox } from "./sandbox";
import type { Wire } from "./wire/messages";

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

/** This many rounds count as one call against the limits. */
const ROUNDS_PER_CALL = 5000;

/** Makes many calls without crossing the wall for each. */
export function repeat(sandbox: Sandbox, { times, calls, firstDraws }: Repetition): Repeated {
  const repeated: Repeated = { results: calls.filter((call) => call.keep).map(() => new Array(times)), draws: [] };
  let round = 0;
  if (times > 0 && !firstDraws) {
    // The first round is made call by call, so that a method that never ends is named alone.
    const values = calls.map(({ on, method }) => (on as Record<string, () => unknown>)[method]());
    for (const [index, value] of values.filter((_, at) => calls[at].keep).entries()) repeated.results[index][0] = value;
    round = 1;
  }
  const { codec } = sandbox;
  const label = [...new Set(calls.map(({ method }) => `${method}()`))].join(" or ");
  const steps = `[${calls.map(({ on, method, keep }) => `[${codec.encode(on)},${JSON.stringify(method)},${keep === true}]`)}]`;
  for (; round < times; round += ROUNDS_PER_CALL) {
    const count = Math.min(ROUNDS_PER_CALL, times - round);
    const forced = firstDraws ? codec.encodeAll(firstDraws.slice(round, round + count)) : "null";
    const [, distinct] = sandbox.request(label, "repeat", count, steps, forced);
    unpack(
      repeated,
      round,
      count,
      codec.decodeAll(distinct as Wire[]),
      new Int32Array(sandbox.services.results.buffer),
      !!firstDraws,
    );
  }
  return repeated;
}

/** For each round, `codes` holds an index into `distinct` for each kept call, and then the number of draws if counted. */
function unpack(
  into: Repeated,
  start: number,
  count: number,
  distinct: unknown[],
  codes: Int32Array,
  counted: boolean,
): void {
  let next = 0;
  for (let round = start; round < start + count; round++) {
    for (const results of into.results) results[round] = distinct[codes[next++]];
    if (counted) into.draws[round] = codes[next++];
  }
}
