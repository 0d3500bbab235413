import { lastCall } from "./hint";
import { upcomingDraws, withFirstDraw } from "./random";

type Calls = { on: object; method: string; keep: boolean }[];

/** Does something random once, and returns the outcome. The grader can repeat its `calls` without it. */
export type Trial = (() => unknown) & { calls?: Calls; text?: string };

interface Grader {
  repeatAgain(times: number, calls: Calls, firstDraws?: number[]): { outcomes: unknown[]; draws: number[] };
  justRepeated(calls: Calls): boolean;
  upcomingDraws(count: number): ArrayLike<number>;
  allowSteps(factor: number): void;
  allowTrials(count: number): void;
}

/** The grader runs your code in a sandbox, with limits. Under plain Jest there is no grader. */
const grader = (globalThis as { rollcallGrader?: Grader }).rollcallGrader;

/** `calling(coin, "flip", "side")` is `() => { coin.flip(); return coin.side(); }`, but far quicker in the grader. */
export function calling(on: object, ...methods: string[]): Trial {
  const call = (method: string): unknown => {
    const found = Reflect.get(on, method);
    if (typeof found !== "function") throw new TypeError(`${method} is not a function`);
    return Reflect.apply(found, on, []);
  };
  const calls = methods.map((method, index) => ({ on, method, keep: index === methods.length - 1 }));
  return Object.assign(() => methods.map(call).at(-1), { calls });
}

/** The outcomes of `times` trials. */
export function sample(trial: Trial, times: number): unknown[] {
  grader?.allowTrials(times);
  const first = trial.calls && grader?.justRepeated(trial.calls) ? [] : [trial()];
  trial.text ??= lastCall();
  const repeated = trial.calls && grader?.repeatAgain(times - first.length, trial.calls);
  return first.concat(repeated?.outcomes ?? Array.from({ length: times - 1 }, () => trial()));
}

/** A trial from `calling` for each of `firstDraws`, which its first Math.random() returns. Its draws are counted. */
export function sampleWithDraws(trial: Trial, firstDraws: number[]): { outcome: unknown; draws: number }[] {
  grader?.allowTrials(firstDraws.length);
  const repeated = trial.calls && grader?.repeatAgain(firstDraws.length, trial.calls, firstDraws);
  if (!repeated) return firstDraws.map((draw) => withFirstDraw(draw, trial));
  return repeated.outcomes.map((outcome, index) => ({ outcome, draws: repeated.draws[index] }));
}

/** What your code's next calls of Math.random() will return. Looking changes nothing. */
export const nextDraws = (count: number): ArrayLike<number> => grader?.upcomingDraws(count) ?? upcomingDraws(count);

/** Multiplies the grader's step and time limits for the rest of this test. */
export const allowSteps = (factor: number): void => grader?.allowSteps(factor);
