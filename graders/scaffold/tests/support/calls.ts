import { fail } from "./failure";
import { show, showThrown } from "./show";

const STUB_TEXT = "not written yet";
const OTHER_ERROR_HINT =
  "Something was thrown, but not a RangeError. Check the argument before you use it, and throw new RangeError(...).";
const METHOD_HINT = "A method is missing. Check its spelling, and that it is neither static nor a getter.";

/** Returns what `run` returns. If it throws, the check fails and names `call`. */
export function attempt<T>(call: string, run: () => T, hint?: (thrown: unknown) => string | undefined): T {
  try {
    return run();
  } catch (thrown) {
    return failOnThrow(call, "no error", thrown, hint?.(thrown));
  }
}

export interface ValueOptions {
  /** A function is called only on failure, and returns nothing if it does not recognise the mistake. */
  hint?: string | ((received: unknown) => string | undefined);
  /** The hint for when `run` throws. */
  throwHint?: string;
  show?: (value: unknown) => string;
}

/** `run` must return `expected`, which is a primitive or an array of primitives. */
export function expectValue(call: string, run: () => unknown, expected: unknown, options: ValueOptions = {}): void {
  const { hint, throwHint, show: showValue = show } = options;
  let received: unknown;
  try {
    received = run();
  } catch (thrown) {
    failOnThrow(call, showValue(expected), thrown, throwHint);
  }
  if (isSame(received, expected)) return;
  fail({
    call,
    expected: showValue(expected),
    received: showValue(received),
    hint: typeof hint === "function" ? hint(received) : hint,
  });
}

/** `run` must throw a RangeError or a subclass. `hint` is for when it throws nothing. */
export function expectRangeError(call: string, run: () => unknown, hint?: string): void {
  const expected = "a RangeError";
  try {
    run();
  } catch (thrown) {
    if (thrown instanceof RangeError) return;
    failOnThrow(call, expected, thrown, OTHER_ERROR_HINT);
  }
  fail({ call, expected, received: "no error", hint });
}

/** What `run` returns, or `fallback` if it throws. For calls whose faults another criterion pays for. */
export function orElse<T, F>(run: () => T, fallback: F): T | F {
  try {
    return run();
  } catch {
    return fallback;
  }
}

/** Whether `check` ends without failing. */
export function passes(check: () => unknown): boolean {
  return orElse(() => {
    check();
    return true;
  }, false);
}

/** The first `limit` items as a plain array, so that an endless iterator cannot hang the check. */
export function take<T>(items: Iterable<T>, limit: number): T[] {
  const taken: T[] = [];
  for (const item of items) {
    if (taken.push(item) >= limit) break;
  }
  return taken;
}

function isSame(received: unknown, expected: unknown): boolean {
  if (!Array.isArray(expected)) return received === expected || Object.is(received, expected);
  return (
    Array.isArray(received) &&
    received.length === expected.length &&
    expected.every((item, index) => isSame(received[index], item))
  );
}

function failOnThrow(call: string, expected: string, thrown: unknown, hint?: string): never {
  const text = orElse(() => showThrown(thrown), "something that cannot be shown");
  const stubHint = `Replace each "${STUB_TEXT}" line with your own code, starting with the constructor.`;
  const ownHint = hint ?? (text.endsWith("not a function") ? METHOD_HINT : undefined);
  fail(
    { call, expected, received: `threw ${text}`, hint: text.includes(STUB_TEXT) ? stubHint : ownHint },
    { cause: thrown },
  );
}
