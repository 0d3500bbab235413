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

/** Running out of stack in here throws an error of this realm. Running out in the wall would not. */
function carried(error: unknown): unknown {
  try {
    lastThrown = wall.thrown(error);
  } catch {
    lastThrown = new NativeRangeError("Maximum call stack size exceeded");
  }
  return lastThrown;
}

function guarded(inner: Inner): Callable {
  return function (this: unknown, ...args: unknown[]): unknown {
    try {
      return inner(this, args, new.target !== undefined);
    } catch (error) {
      throw carried(error);
    }
  };
}

const guardedMethod: Gate["guardedMethod"] = (name, inward, outward, indexOf, note) => {
  let last: unknown = {};
  let owner: Record<string, Callable>;
  let index = 0;
  return function (this: unknown): unknown {
    try {
      if (this !== last) {
        owner = inward(this) as typeof owner;
        index = indexOf(owner);
        last = this;
      }
      note(index);
      const result = owner[name]();
      return typeof result === "object" || typeof result === "function" ? outward(result) : result;
    } catch (error) {
      throw carried(error);
    }
  };
};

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

// A spy may replace these. A getter may not, since the solution's realm reads them.
Object.defineProperty(Math, "random", { value: draws.draw, writable: true, configurable: false });
Object.defineProperty(globalThis, "Math", { configurable: false });

const builtIns = { Object, Array, Map, Set, Date, Error, RangeError, TypeError, SyntaxError, ReferenceError };
export const wall: Wall = (ask({ kind: "wall" }) as (gate: Gate) => Wall)({
  ask,
  guarded,
  guardedMethod,
  call,
  isProxy: proxies.has.bind(proxies),
  global: globalThis,
  replacedRandom: () => Math.random(),
  math: Math,
  random: draws.draw,
  builtIns: { ...builtIns, URIError, EvalError } as unknown as Gate["builtIns"],
});

export function restartDraws(): void {
  draws.restart();
  wall.restartDraws();
}
