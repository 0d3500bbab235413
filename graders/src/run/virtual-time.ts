// Suites, student code and Jest's own timeouts share a clock that starts at the same moment in every run, and that
// jumps ahead whenever everything is waiting. This module must load before jest-circus, which keeps `setTimeout`.
import { type Clock, createClock } from "@sinonjs/fake-timers";

const START = Date.UTC(2026, 0, 1, 12);
/** Time also creeps on as it is read, so that a loop that waits for it ends. */
const READINGS_PER_MS = 100;
const TIMERS = [
  "setTimeout",
  "clearTimeout",
  "setInterval",
  "clearInterval",
  "setImmediate",
  "clearImmediate",
] as const;

const realSetImmediate = setImmediate;
const RealDate = Date;
const automatic = createClock(START);
/** Made by `jest.useFakeTimers()`. Only the suite moves it. */
let manual: Clock | undefined;
let manualAdvancesItself = false;
/** How many of `jest`'s async timer methods are under way. They pause for real, which must not count as waiting. */
let advancing = 0;
let readings = 0;

/** What `jest.useFakeTimers({ doNotFake })` leaves on the automatic clock. */
let notFaked: string[] = [];

const now = (reader = "Date"): number =>
  (notFaked.includes(reader) ? undefined : manual?.now) ?? automatic.now + Math.floor(readings++ / READINGS_PER_MS);

const VirtualDate = new Proxy(RealDate, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  apply: () => new RealDate(now()).toString(),
});

function useTimersOf(clock: Clock): void {
  for (const name of TIMERS) Reflect.set(globalThis, name, (notFaked.includes(name) ? automatic : clock)[name]);
}

export function resetTime(): void {
  automatic.reset();
  readings = 0;
  advancing = 0;
  useAutomaticClock();
  // The engine reads the time through this thread's `Date.now`.
  RealDate.now = () => now();
  globalThis.Date = VirtualDate;
  performance.now = () => now("performance") - START;
}

export function useManualClock(start: number | Date = now(), advancesItself = false, doNotFake: string[] = []): void {
  notFaked = doNotFake;
  manualAdvancesItself = advancesItself;
  manual = createClock(start, 100_000);
  useTimersOf(manual);
}

export function useAutomaticClock(): void {
  manual = undefined;
  notFaked = [];
  useTimersOf(automatic);
}

export function manualClock(): Clock | undefined {
  return manual;
}

/** Keeps the automatic clock still until `work` ends. */
export async function holdTimeDuring(work: () => unknown): Promise<void> {
  advancing++;
  try {
    await work();
  } finally {
    advancing = Math.max(0, advancing - 1);
  }
}

/** Lets the event loop turn once, with no time passing. */
export const nextTurn = (): Promise<void> => holdTimeDuring(() => new Promise((resolve) => realSetImmediate(resolve)));

function fireNextTimer(): void {
  if (advancing > 0 || process.getActiveResourcesInfo().some((resource) => /Req|Process/.test(resource))) return;
  if (manualAdvancesItself && manual?.countTimers()) {
    const before = manual.now;
    // Jest's timeouts are on the automatic clock, so it keeps pace.
    automatic.tick(Math.max(1, manual.next() - before));
  } else automatic.next();
}

/** Fires timers, each when nothing else can run, until `work` ends. */
export async function passTimeDuring(work: Promise<unknown>, onError: (error: unknown) => void): Promise<void> {
  let ended = false;
  const tick = (): void => {
    if (ended) return;
    try {
      fireNextTimer();
    } catch (error) {
      onError(error);
    }
    realSetImmediate(tick);
  };
  realSetImmediate(tick);
  try {
    await work;
  } finally {
    ended = true;
  }
}

useTimersOf(automatic);
