import { withFirstDraw } from "./random";

export interface Repetition {
  times: number;
  /** Methods that take no arguments. Each round calls them in this order. */
  calls: { on: object; method: string; keep?: boolean }[];
  /** What the first Math.random() of each round returns. Later draws in the round are ordinary ones. */
  firstDraws?: number[];
}

export interface Repeated {
  /** For each call marked `keep`, what it returned in each round. */
  results: unknown[][];
  /** With `firstDraws`, how many times each round called Math.random(). */
  draws: number[];
}

interface Grader {
  repeat(repetition: Repetition): Repeated;
  allowSteps(factor: number): void;
}

function grader(): Grader | undefined {
  return (globalThis as { rollcallGrader?: Grader }).rollcallGrader;
}

/** Makes the same calls many times. In the grader the loop runs inside the sandbox, which is far quicker. */
export function repeat(repetition: Repetition): Repeated {
  return grader()?.repeat(repetition) ?? repeatHere(repetition);
}

/** Multiplies the grader's step and time limits for the rest of this check. Plain Jest has no such limits. */
export function allowSteps(factor: number): void {
  grader()?.allowSteps(factor);
}

function repeatHere({ times, calls, firstDraws }: Repetition): Repeated {
  const returned = calls.map((): unknown[] => []);
  const round = (): void => {
    calls.forEach(({ on, method, keep }, index) => {
      const methods = on as Record<string, () => unknown>;
      if (typeof methods[method] !== "function") throw new TypeError(`${method} is not a function`);
      const result = methods[method]();
      if (keep) returned[index].push(result);
    });
  };
  const draws: number[] = [];
  for (let index = 0; index < times; index++) {
    if (firstDraws) draws.push(withFirstDraw(firstDraws[index], round));
    else round();
  }
  return { results: returned.filter((_, index) => calls[index].keep), draws };
}
