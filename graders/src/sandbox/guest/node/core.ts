/** What the guest's core lends to the stand-ins for Node's features. */
export interface Core {
  ask<Answer>(message: string): Answer;
  print(text: string): void;
  seededDraw(): number;
}

/** A parameter of the function that wraps this bundle. */
declare const core: Core;

export const { print, seededDraw } = core;

export function tell<Answer>(...message: unknown[]): Answer {
  return core.ask(JSON.stringify(message));
}

/** Calls one of the host's pure functions, in `library.ts`. */
export function library<Result>(name: string, ...args: unknown[]): Result {
  const { value, error } = tell<{ value: Result; error?: [string, string] }>("library", name, args);
  if (!error) return value;
  throw new (error[0] === "RangeError" ? RangeError : error[0] === "TypeError" ? TypeError : Error)(error[1]);
}
