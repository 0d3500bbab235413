import { tell } from "./core";
import { strictlyEqual } from "./deep-equal";
import { format, inspect } from "./inspect";
import { TextDecoder, TextEncoder } from "./text";
import { timerPromises, timers } from "./timers";

type Callable = (...args: unknown[]) => unknown;

function promisify(original: Callable): unknown {
  if (original === timers.setTimeout) return timerPromises.setTimeout;
  return function (this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
    });
  };
}

/** The stand-in lays objects out less exactly than Node, so a check that fails after it is in doubt. */
function roughly(name: string, values: unknown[]): void {
  if (values.some((value) => Object(value) === value)) tell("lacking", `${name} on an object`);
}

function inspectRoughly(value: unknown): string {
  roughly("util.inspect", [value]);
  return inspect(value);
}

export const util: object = {
  inspect: Object.assign(inspectRoughly, { custom: Symbol.for("nodejs.util.inspect.custom") }),
  format: (...args: unknown[]): string => {
    roughly("util.format", args);
    return format(args);
  },
  isDeepStrictEqual: strictlyEqual,
  inherits: (child: Callable, parent: Callable): void => Object.setPrototypeOf(child.prototype, parent.prototype),
  deprecate: (original: Callable): Callable => original,
  promisify,
  TextEncoder,
  TextDecoder,
};
