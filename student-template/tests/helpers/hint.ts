import type { Bar } from "./failure";

/** What is known of a failure. `method` is "constructor" for `new`, and a property's name if it was only read. */
export interface Mistake {
  /** The test's title, after those of its `describe` blocks. */
  test: string;
  method?: string;
  args: unknown[];
  /** The object that the method was called on, and the arguments that it was made with. */
  on?: unknown;
  made: unknown[];
  expected?: unknown;
  received?: unknown;
  thrown?: unknown;
  bars?: Bar[];
}

type Recogniser = (mistake: Mistake) => string | undefined;

interface Hints {
  fixed?: string;
  recognisers: Recogniser[];
  lastCall?(): string | undefined;
}

/** The grader brings its own. Under plain Jest, explain.ts reads this one. */
export const hints: Hints = (globalThis as { rollcallHints?: Hints }).rollcallHints ?? { recognisers: [] };

/** The latest call into the student's code, such as `new Die(6), then toss(), faceUp()`. */
export const lastCall = (): string | undefined => hints.lastCall?.();

/** Advice to show if an `expect` further down this test fails. */
export function hint(text: string): void {
  hints.fixed = text;
}

/** For files in hints/. `recogniser` sees each failure, and returns a hint if it knows the mistake, or "" for none. */
export function recognise(recogniser: Recogniser): void {
  hints.recognisers.push(recogniser);
}
