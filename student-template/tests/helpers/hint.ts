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

/** Whichever runs the tests, the grader or setup.ts, reads this when one fails. */
export const hints: { fixed?: string; recognisers: Recogniser[] } = { recognisers: [] };
Object.assign(globalThis, { rollcallHints: hints });

/** Advice to show if an `expect` further down this test fails. */
export function hint(text: string): void {
  hints.fixed = text;
}

/** For files in hints/. `recogniser` sees each failure, and returns a hint if it knows the mistake, or "" for none. */
export function recognise(recogniser: Recogniser): void {
  hints.recognisers.push(recogniser);
}
