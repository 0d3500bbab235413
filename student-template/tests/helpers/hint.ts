import type { Bar } from "./failure";

/** What is known of a failure. `made` is the constructor's arguments for `on`, the object that was called. */
export interface Mistake {
  test: string;
  method?: string;
  args: unknown[];
  on?: unknown;
  made: unknown[];
  expected?: unknown;
  received?: unknown;
  thrown?: unknown;
  bars?: Bar[];
}

interface Hints {
  fixed?: string;
  recognisers: ((mistake: Mistake) => string | undefined)[];
  lastCall?(): string | undefined;
  find?(facts: Partial<Mistake>, own?: string): string | undefined;
}

/** The grader brings its own. Under plain Jest, explain.ts fills this one. */
export const hints: Hints = (globalThis as { rollcallHints?: Hints }).rollcallHints ?? { recognisers: [] };

/** The latest call into the student's code, as text. */
export const lastCall = (): string | undefined => hints.lastCall?.();

/** Advice to show if an `expect` further down this test fails. */
export function hint(text: string): void {
  hints.fixed = text;
}

/** For files in hints/. `recogniser` sees each failure, and returns a hint if it knows the mistake, or "" for none. */
export function recognise(recogniser: Hints["recognisers"][number]): void {
  hints.recognisers.push(recogniser);
}
