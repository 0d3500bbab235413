// What a test file expects of Node. This is loaded before the libraries, some of which keep the globals that they find.
import { structuredClone } from "../../sandbox/guest/node/clone";
import { installSurroundings } from "../realm";

let timers: { id: number; due: number; fire(): void }[] = [];
let now = 0;
let count = 0;

function setTimeout(callback: (...args: unknown[]) => void, delay?: unknown, ...args: unknown[]): number {
  timers.push({ id: ++count, due: now + (Number(delay) || 0), fire: () => callback(...args) });
  return count;
}

/** False if there is none. No time passes. */
export function fireNextTimer(): boolean {
  const next = timers.sort((a, b) => a.due - b.due).shift();
  now = next?.due ?? now;
  next?.fire();
  return next !== undefined;
}

installSurroundings();
Object.assign(globalThis, {
  setTimeout,
  setImmediate: (callback: () => void): number => setTimeout(callback),
  clearTimeout: (id: number): void => {
    timers = timers.filter((timer) => timer.id !== id);
  },
  queueMicrotask: (callback: () => void): void => void Promise.resolve().then(callback),
  structuredClone,
  process: { env: {}, argv: [], cwd: (): string => "/", stdout: { write: (): boolean => true } },
});
