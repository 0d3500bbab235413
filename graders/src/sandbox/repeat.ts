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
  const steps = `[${calls.map(({ on, method, keep }) => `[${codec.encode(on)},${JSON.stringify(accessor(method))},${keep === true}]`)}]`;
  const columns: unknown[][] = firstDraws ? [...repeated.results, repeated.draws] : repeated.results;
  for (; round < times; round += ROUNDS_PER_CALL) {
    const count = Math.min(ROUNDS_PER_CALL, times - round);
    const forced = firstDraws ? codec.encodeAll(firstDraws.slice(round, round + count)) : "null";
    const [, others] = sandbox.request(label, "repeat", count, steps, forced);
    unpack(columns, round, count, sandbox.services.results.buffer, codec.decodeAll(others));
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
