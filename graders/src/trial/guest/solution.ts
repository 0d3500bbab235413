// The tests' side of the wall. Nothing here may hand a test an object of the solution's realm, even by throwing it.
import type { Callable, Gate, Inner, Wall } from "../gate";
import { UNSEEN_CALL } from "../protocol";
import { drawsFor } from "../realm";
import { ask } from "./ask";

const { apply } = Reflect;
const NativeRangeError = RangeError;
const NativeProxy = Proxy;
const proxies = new WeakSet<object>();
const noteProxy = proxies.add.bind(proxies);
const draws = drawsFor("tests", ask);

let lastThrown: unknown;
export const isFromSolution = (error: unknown): boolean => error === lastThrown;

function guarded(inner: Inner): Callable {
  return function (this: unknown, ...args: unknown[]): unknown {
    try {
      return inner(this, args, new.target !== undefined);
    } catch (error) {
      try {
        lastThrown = wall.thrown(error);
      } catch {
        lastThrown = new NativeRangeError("Maximum call stack size exceeded");
      }
      throw lastThrown;
    }
  };
}

let waiting: (() => unknown) | undefined;
Object.defineProperty(globalThis, UNSEEN_CALL, {
  value: (): unknown => {
    const call = waiting;
    waiting = undefined;
    return call?.();
  },
});

function call(target: unknown, self: unknown, args: unknown[]): unknown {
  waiting = () => apply(target as Callable, self, args);
  return ask({ kind: "unseen" });
}

function TrackedProxy(target: object, handler: object): object {
  const proxy = new NativeProxy(target, handler);
  noteProxy(proxy);
  return proxy;
}
globalThis.Proxy = TrackedProxy as unknown as ProxyConstructor;

// A spy may replace it. A getter may not, since the solution's realm reads it.
Object.defineProperty(Math, "random", { value: draws.draw, writable: true, configurable: false });

const builtIns = { Object, Array, Map, Set, Date, Error, RangeError, TypeError, SyntaxError, ReferenceError };
export const wall: Wall = (ask({ kind: "wall" }) as (gate: Gate) => Wall)({
  ask,
  guarded,
  call,
  isProxy: proxies.has.bind(proxies),
  math: Math,
  random: draws.draw,
  builtIns: { ...builtIns, URIError, EvalError } as unknown as Gate["builtIns"],
});

export function restartDraws(): void {
  draws.restart();
  wall.restartDraws();
}
