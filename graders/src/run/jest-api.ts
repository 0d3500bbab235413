import "./virtual-time";
import { expect } from "expect";
import { afterAll, afterEach, beforeAll, beforeEach, describe, getState, it, test } from "jest-circus";
import { ModuleMocker } from "jest-mock";
import { manualClock, useAutomaticClock, useManualClock } from "./virtual-time";

const MOCKING = [
  "fn",
  "spyOn",
  "replaceProperty",
  "mocked",
  "isMockFunction",
  "clearAllMocks",
  "resetAllMocks",
] as const;

/** Jest's timer methods, and the clock's method that does the same. Each has an `Async` twin. */
const TIMER_METHODS = {
  advanceTimersByTime: "tick",
  advanceTimersToNextTimer: "next",
  runAllTimers: "runAll",
  runOnlyPendingTimers: "runToLast",
};

/** The names that a Jest file has as globals and can import from `@jest/globals`. `refuse` is told of any other `jest` method. */
export function createJestApi(
  refuse: (name: string) => never,
): Record<string, unknown> & { jest: { restoreAllMocks(): void } } {
  const mocker = new ModuleMocker(globalThis);
  const onClock =
    (method: string) =>
    (...args: unknown[]): unknown => {
      const clock = manualClock();
      return clock && Reflect.apply(Reflect.get(clock, method), clock, args);
    };
  const chained =
    <Args extends unknown[]>(action: (...args: Args) => unknown) =>
    (...args: Args): object => {
      action(...args);
      return jest;
    };
  const methods = {
    ...Object.fromEntries(MOCKING.map((name) => [name, Reflect.get(mocker, name).bind(mocker)])),
    ...Object.fromEntries(
      Object.entries(TIMER_METHODS).flatMap(([name, method]) => [
        [name, onClock(method)],
        [`${name}Async`, onClock(`${method}Async`)],
      ]),
    ),
    restoreAllMocks: (): void => mocker.restoreAllMocks(),
    setSystemTime: onClock("setSystemTime"),
    getTimerCount: onClock("countTimers"),
    clearAllTimers: onClock("reset"),
    now: (): number => Date.now(),
    useFakeTimers: chained((options?: { now?: number | Date }) => useManualClock(options?.now)),
    useRealTimers: chained(useAutomaticClock),
    setTimeout: chained((ms: number) => Object.assign(getState(), { testTimeout: ms })),
  };
  const jest = new Proxy(methods, {
    get: (target, key) => (key in target || typeof key === "symbol" ? Reflect.get(target, key) : refuse(`jest.${key}`)),
  });
  const aliases = { xit: it.skip, xtest: it.skip, fit: it.only, xdescribe: describe.skip, fdescribe: describe.only };
  return { afterAll, afterEach, beforeAll, beforeEach, describe, it, test, expect, jest, ...aliases };
}
