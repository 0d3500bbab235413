import { upcomingDraws, withFirstDraw } from "./random";

interface Call {
  on: object;
  method: string;
  keep: boolean;
}

/** Does something random once, and returns the outcome. `calls` says the same in a form that the grader can repeat. */
export type Trial = (() => unknown) & { calls?: Call[] };

interface Grader {
  repeat(repetition: { times: number; calls: Call[]; firstDraws?: number[] }): {
    results: unknown[][];
    draws: number[];
  };
  upcomingDraws(count: number): ArrayLike<number>;
  allowSteps(factor: number): void;
  allowTrials(count: number): void;
}

/** The grader runs your code in a sandbox, with limits. Under plain Jest there is no grader. */
const grader = (): Grader | undefined => Reflect.get(globalThis, "rollcallGrader");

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
  grader()?.allowTrials(times);
  const repeated = trial.calls && grader()?.repeat({ times, calls: trial.calls });
  return repeated ? repeated.results[0] : Array.from({ length: times }, () => trial());
}

/** One trial of `calling` for each of `firstDraws`, which its first Math.random() returns. Each trial's draws are counted. */
export function sampleWithDraws(trial: Trial, firstDraws: number[]): { outcome: unknown; draws: number }[] {
  grader()?.allowTrials(firstDraws.length);
  const repeated = trial.calls && grader()?.repeat({ times: firstDraws.length, calls: trial.calls, firstDraws });
  if (!repeated) return firstDraws.map((draw) => withFirstDraw(draw, trial));
  return repeated.results[0].map((outcome, index) => ({ outcome, draws: repeated.draws[index] }));
}

/** What your code's next calls of Math.random() will return. Looking changes nothing. */
export function nextDraws(count: number): ArrayLike<number> {
  return grader()?.upcomingDraws(count) ?? upcomingDraws(count);
}

/** Multiplies the grader's step and time limits for the rest of this test. */
export function allowSteps(factor: number): void {
  grader()?.allowSteps(factor);
}
