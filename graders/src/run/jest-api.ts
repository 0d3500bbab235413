import "./virtual-time";
import { expect } from "expect";
import { afterAll, afterEach, beforeAll, beforeEach, describe, getState, it, test } from "jest-circus";
import { ModuleMocker } from "jest-mock";
import type { BuiltInSpies } from "./built-in-spies";
import { holdTimeDuring, manualClock, useAutomaticClock, useManualClock } from "./virtual-time";

const MOCKING = ["fn", "replaceProperty", "mocked", "isMockFunction", "clearAllMocks", "resetAllMocks"] as const;

/** Jest's timer methods, and the clock's method that does the same. Each has an `Async` twin. */
const TIMER_METHODS = {
  advanceTimersByTime: "tick",
  runAllTimers: "runAll",
  runOnlyPendingTimers: "runToLast",
};

/** The names that a Jest file has as globals and can import from `@jest/globals`. `refuse` is told of any other `jest` method. */
export function createJestApi(
  refuse: (name: string) => never,
  builtInSpies: BuiltInSpies,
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
        [`${name}Async`, (...args: unknown[]) => holdTimeDuring(() => onClock(`${method}Async`)(...args))],
      ]),
    ),
    advanceTimersToNextTimer(steps = 1): void {
      // Timers that are due at the same moment make one step.
      for (let step = 0; step < steps; step++) {
        manualClock()?.next();
        manualClock()?.tick(0);
      }
    },
    advanceTimersToNextTimerAsync: (steps = 1): Promise<void> =>
      holdTimeDuring(async () => {
        for (let step = 0; step < steps; step++) {
          await manualClock()?.nextAsync();
          await manualClock()?.tickAsync(0);
        }
      }),
    spyOn: builtInSpies.around(mocker.spyOn.bind(mocker)),
    restoreAllMocks: (): void => mocker.restoreAllMocks(),
    setSystemTime: onClock("setSystemTime"),
    getTimerCount: onClock("countTimers"),
    clearAllTimers: onClock("reset"),
    now: (): number => manualClock()?.now ?? Date.now(),
    useFakeTimers: chained(
      (options?: { now?: number | Date; advanceTimers?: boolean | number; doNotFake?: string[] }) =>
        useManualClock(options?.now, Boolean(options?.advanceTimers), options?.doNotFake),
    ),
    useRealTimers: chained(useAutomaticClock),
    setTimeout: chained((ms: number) => Object.assign(getState(), { testTimeout: ms })),
  };
  const jest = new Proxy(methods, {
    get: (target, key) => (key in target || typeof key === "symbol" ? Reflect.get(target, key) : refuse(`jest.${key}`)),
  });
  const aliases = { xit: it.skip, xtest: it.skip, fit: it.only, xdescribe: describe.skip, fdescribe: describe.only };
  return { afterAll, afterEach, beforeAll, beforeEach, describe, it, test, expect, jest, fail, ...aliases };
}

/** Older suites call this. Today's Jest lacks it, which fails the test just as well. */
function fail(reason: unknown = "The test called fail()."): never {
  throw reason instanceof Error ? reason : new Error(String(reason));
}
