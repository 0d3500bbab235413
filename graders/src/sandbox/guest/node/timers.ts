import { tell } from "./core";
import { partly } from "./lacking";

type Callback = (...args: unknown[]) => void;

const waiting = new Map<number, () => void>();
let count = 0;

/** The timers run on the host's clock, which the suite shares. */
class Timeout {
  private readonly id = ++count;

  constructor(callback: Callback, delay: unknown, args: unknown[], repeats: boolean) {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be a function.');
    const schedule = (): void => tell("setTimer", this.id, Number(delay) || 0);
    waiting.set(this.id, () => {
      if (repeats) schedule();
      else waiting.delete(this.id);
      callback(...args);
    });
    schedule();
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

partly("Timeout.prototype", Timeout.prototype);

function clear(timer: unknown): void {
  if (waiting.delete(Number(timer))) tell("clearTimer", Number(timer));
}

export function fireTimer(id: number): void {
  waiting.get(id)?.();
}

export const timers = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]): Timeout =>
    new Timeout(callback, delay, args, false),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]): Timeout =>
    new Timeout(callback, Number(delay) || 1, args, true),
  setImmediate: (callback: Callback, ...args: unknown[]): Timeout => new Timeout(callback, 0, args, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export const timerPromises = {
  setTimeout: (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
};

export function queueMicrotask(callback: () => void): void {
  void Promise.resolve().then(callback);
}

const started = Date.now();
let lastRead = Number.NaN;
let repeats = 0;

export const performance = {
  timeOrigin: started,
  /** Follows the shared clock, and never gives the same reading twice. */
  now(): number {
    const elapsed = Date.now() - started;
    repeats = elapsed === lastRead ? repeats + 1 : 0;
    lastRead = elapsed;
    return elapsed + repeats / 1e4;
  },
};
