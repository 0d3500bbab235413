import { RandomStream } from "../sandbox/random-stream";
import type { Spies } from "../sandbox/sandbox";
import { CONSOLE_METHODS } from "../sandbox/wire/features";
import { resetTime } from "./virtual-time";

// What a suite finds around it in this thread: seeded randomness, a silent console and a fresh clock.

let stream = new RandomStream("");
let fastCheck: typeof import("fast-check") | undefined;
let fastCheckSeed = 0;

const random = (): number => stream.next();
const silent = (): void => {};
const quietConsole = globalThis.console;

export function resetAmbient(): void {
  resetTime();
  Math.random = random;
  globalThis.console = quietConsole;
  for (const method of [...CONSOLE_METHODS, "table", "dir", "trace"] as const) console[method] = silent;
  fastCheck?.resetConfigureGlobal();
}

export function reseed(name: string): void {
  stream = new RandomStream(`suite ${name}`);
  fastCheckSeed = Math.floor(stream.take(1)[0] * 2 ** 31);
  seedFastCheck();
}

/** Loaded on first use, since a suite may not need it. */
export function loadFastCheck(): unknown {
  fastCheck ??= require("fast-check");
  seedFastCheck();
  return fastCheck;
}

function seedFastCheck(): void {
  fastCheck?.configureGlobal({ ...fastCheck.readConfigureGlobal(), seed: fastCheckSeed });
}

export const spies: Spies = {
  random: () => Math.random !== random,
  console: () => CONSOLE_METHODS.some((method) => console[method] !== silent),
};
