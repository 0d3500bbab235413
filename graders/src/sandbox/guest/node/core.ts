import type { Message, ServiceOperations, Wire } from "../../wire/messages";
import type { bundle as loadBundle } from "../bundles";
import type { Sealed } from "../link";

/** What the guest's core lends to the stand-ins for Node's features. */
export interface Core {
  ask<Result>(message: Sealed): Result;
  print(text: string): void;
  seededDraw(): number;
  bundle: typeof loadBundle;
}

/** A parameter of the function that wraps this bundle. */
declare const core: Core;

export const { bundle, print, seededDraw } = core;

export function tell<Result>(...message: Message<ServiceOperations>): Result {
  return core.ask(JSON.stringify(message) as Sealed);
}

/** Calls one of the host's pure functions, in `library.ts`. */
export function library<Result>(name: string, ...args: unknown[]): Result {
  const { value, error } = tell<{ value: Result; error?: [string, string] }>("library", name, args as Wire[]);
  if (!error) return value;
  throw new (error[0] === "RangeError" ? RangeError : error[0] === "TypeError" ? TypeError : Error)(error[1]);
}
