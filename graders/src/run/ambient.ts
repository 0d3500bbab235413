import type { Spies } from "../sandbox/courier";
import { structuredClone as cloneByReading } from "../sandbox/guest/node/clone";
import { RandomStream } from "../sandbox/random-stream";
import { CONSOLE_METHODS, MOCKABLE_GLOBALS, type MockedGlobals } from "../sandbox/wire/features";
import { resetTime } from "./virtual-time";

// What a suite finds around it in this thread: seeded randomness, a silent console, a fresh clock and no fetch.

let stream = new RandomStream("");
let fastCheck: typeof import("fast-check") | undefined;
let fastCheckSeed: number | undefined;

/** fast-check's seed, a check's first draw. It waits until needed: starting a stream takes longer than most checks. */
function drawSeed(): number {
  fastCheckSeed ??= Math.floor(stream.next() * 2 ** 31);
  return fastCheckSeed;
}

function random(): number {
  drawSeed();
  return stream.next();
}

const silent = (): void => {};
const quietConsole = globalThis.console;

const nativeClone = structuredClone;

/** Node's own refuses a proxy, and so every object of the student's. */
function clone<Value>(...args: Parameters<typeof nativeClone<Value>>): Value {
  try {
    return nativeClone(...args);
  } catch {
    return cloneByReading(args[0]) as Value;
  }
}

/** A spy calls what it replaced, so the real `fetch` would let student code reach the network. */
const noFetch = (): Promise<never> => Promise.reject(new TypeError("fetch is not available while code is graded."));

export function resetAmbient(): void {
  resetTime();
  Math.random = random;
  globalThis.console = quietConsole;
  for (const method of CONSOLE_METHODS) console[method] = silent;
  // Each is a function of its own, because a spy on one of these marks the function itself.
  for (const method of ["table", "dir", "trace"] as const) console[method] = () => {};
  // Left in place, so that a suite's own `defineProperty` keeps them configurable.
  for (const name of MOCKABLE_GLOBALS)
    Reflect.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
  Object.assign(globalThis, { fetch: noFetch, structuredClone: clone });
  fastCheck?.resetConfigureGlobal();
}

export function reseed(name: string): void {
  stream = new RandomStream(`suite ${name}`);
  fastCheckSeed = undefined;
  seedFastCheck();
}

/** Loaded on first use, since a suite may not need it. */
export function loadFastCheck(): unknown {
  fastCheck ??= require("fast-check");
  seedFastCheck();
  return fastCheck;
}

function seedFastCheck(): void {
  if (!fastCheck) return;
  const given = Object.getOwnPropertyDescriptors(fastCheck.readConfigureGlobal() ?? {});
  fastCheck.configureGlobal(Object.defineProperties({}, { ...given, seed: { get: drawSeed, enumerable: true } }));
}

export const spies: Spies = {
  random: () => Math.random !== random,
  console: () => CONSOLE_METHODS.some((method) => console[method] !== silent),
  globals() {
    // Asked before every call. A name that is written out is read several times as fast as one from a list.
    const { fetch, localStorage, sessionStorage, prompt, confirm, alert } = globalThis as unknown as MockedGlobals;
    return { fetch: fetch === noFetch ? undefined : fetch, localStorage, sessionStorage, prompt, confirm, alert };
  },
};
