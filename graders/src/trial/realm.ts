// What each of a trial's two realms sets up for itself. It runs inside the sandbox.
import type { Question, Realm } from "./protocol";

export type Ask = (question: Question, bytes?: ArrayBuffer) => unknown;

const Draws = Float64Array;
const START = Date.UTC(2025, 0, 1);

/** Draws from the host's stream for this realm. `restart` drops those in hand, for when the stream has changed. */
export function drawsFor(realm: Realm, ask: Ask): { draw(): number; restart(): void } {
  let draws = new Draws(0);
  let size = 0;
  let next = 0;
  return {
    draw(): number {
      if (next === size) {
        size = size === 0 ? 32 : size < 4096 ? size * 4 : size;
        draws = new Draws(ask({ kind: "draws", realm, count: size }) as ArrayBuffer);
        next = 0;
      }
      return draws[next++];
    },
    restart(): void {
      size = next = 0;
    },
  };
}

/** Output goes nowhere, and the clock moves only as it is read, so that neither says anything about a solution. */
export function installSurroundings(): void {
  const silent = "log info debug warn error table dir trace group groupEnd time timeEnd count assert".split(" ");
  let readings = 0;
  const now = (): number => START + ++readings;
  const NativeDate = Date;
  function SteadyDate(...args: unknown[]): unknown {
    if (!new.target) return String(new NativeDate(now()));
    return Reflect.construct(NativeDate, args.length > 0 ? args : [now()], new.target);
  }
  Object.assign(SteadyDate, { now, parse: Date.parse, UTC: Date.UTC, prototype: Date.prototype });
  Object.defineProperty(Date.prototype, "constructor", { value: SteadyDate });
  Object.assign(globalThis, {
    global: globalThis,
    console: Object.fromEntries(silent.map((name) => [name, (): void => {}])),
    Date: SteadyDate,
    performance: { now: (): number => now() - START },
  });
}

/** Loads CommonJS files from the host, each once. `other` supplies an import that is no file of this realm's. */
export function loaderFor(realm: Realm, ask: Ask, other: (specifier: string) => unknown): (path: string) => unknown {
  const modules = new Map<string, { exports: unknown }>();
  return function load(path: string): unknown {
    const loaded = modules.get(path);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(path, module);
    const require = (specifier: string): unknown => {
      const found = ask({ kind: "resolve", realm, from: path, specifier }) as string;
      return found ? load(found) : other(specifier);
    };
    (ask({ kind: "compile", realm, path }) as (...scope: unknown[]) => () => void)(module.exports, require, module)();
    return module.exports;
  };
}
