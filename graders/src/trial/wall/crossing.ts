import type { Callable, Gate } from "../gate";
import { type Direction, liveView } from "./live-view";
import { Recorder } from "./recorder";

const ERRORS = [RangeError, TypeError, SyntaxError, ReferenceError, URIError, EvalError, Error];
const MESSAGE = "(wording hidden: it is up to each solution)";

const isObject = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/**
 * Carries values between the tests' realm and the solution's, so that neither holds an object of the other's. It runs
 * a test's code only through `gate.call`, so it never iterates or reads a test's object in the ordinary way.
 */
export class Crossing {
  /** What stands for each of the tests' objects in the solution's realm, and the reverse. */
  private readonly inner = new WeakMap<object, object>();
  private readonly outer = new WeakMap<object, object>();
  /** The stand-in's prototype for each public class's. */
  readonly prototypes = new Map<object, object>();
  readonly recorder: Recorder;
  private readonly toTests: Direction;
  private readonly toSolution: Direction;

  constructor(readonly gate: Gate) {
    this.recorder = new Recorder(gate);
    const inward = (value: unknown): unknown => this.inward(value);
    const outward = (value: unknown): unknown => this.outward(value);
    const tests = [gate.builtIns.Object.prototype, gate.builtIns.Array.prototype];
    const own = [Object.prototype, Array.prototype];
    this.toTests = { carry: outward, carryBack: inward, from: own, to: tests, gate, isForTests: true };
    this.toSolution = { carry: inward, carryBack: outward, from: tests, to: own, gate, isForTests: false };
  }

  pair(ofTests: object, ofSolution: object): void {
    this.inner.set(ofTests, ofSolution);
    this.outer.set(ofSolution, ofTests);
  }

  /** Pairs an object of the solution's that the tests receive, and can make calls on. */
  hand(ofTests: object, ofSolution: object): void {
    this.pair(ofTests, ofSolution);
    this.recorder.number(ofSolution);
  }

  /** Notes a call on the tape, and gives its arguments for the solution. */
  calling(kind: "new" | "get" | "call", owner: object, name: string, args: ArrayLike<unknown>): unknown[] {
    const carried = this.allInward(args);
    this.recorder.note(this.recorder.call(kind, owner, name, args, carried));
    return carried;
  }

  allInward(values: ArrayLike<unknown>): unknown[] {
    const carried = [];
    for (let index = 0; index < values.length; index++) carried.push(this.inward(values[index]));
    return carried;
  }

  inward(value: unknown): unknown {
    if (!isObject(value)) return value;
    if (!this.inner.has(value)) this.pair(value, this.forSolution(value));
    return this.inner.get(value);
  }

  outward(value: unknown): unknown {
    if (!isObject(value)) return value;
    if (!this.outer.has(value)) this[value instanceof Error ? "pair" : "hand"](this.forTests(value), value);
    const twin = this.outer.get(value) as object;
    if (value instanceof Map || value instanceof Set) this.refill(twin, value);
    return twin;
  }

  /** Of an error, tests learn only the built-in class. */
  thrown(error: unknown): unknown {
    return typeof error === "string" ? MESSAGE : this.outward(error);
  }

  callTests(target: unknown, self: unknown, args: unknown[]): unknown {
    const [receiver, ...carried] = [self, ...args].map((value) => this.outward(value));
    let result: unknown;
    try {
      result = this.gate.call(target, receiver, carried);
    } catch (error) {
      this.recorder.giveUp();
      throw this.inward(error);
    }
    return this.inward(result);
  }

  private forSolution(value: object): object {
    const crossing = this;
    if (typeof value === "function") {
      return function (this: unknown, ...args: unknown[]): unknown {
        return crossing.callTests(value, this, args);
      };
    }
    // Its traps would be handed objects of this realm.
    if (this.gate.isProxy(value)) return {};
    const prototype = Object.getPrototypeOf(value);
    const { builtIns } = this.gate;
    if (prototype === builtIns.Date.prototype) return new Date(Date.prototype.getTime.call(value));
    if (prototype === builtIns.Set.prototype) return new Set(this.allInward([...Set.prototype.values.call(value)]));
    if (prototype !== builtIns.Map.prototype) return liveView(value, this.toSolution);
    return new Map([...Map.prototype.entries.call(value)].map((entry) => this.allInward(entry) as [unknown, unknown]));
  }

  private forTests(value: object): object {
    const { builtIns, guarded } = this.gate;
    if (typeof value === "function") {
      this.recorder.giveUp();
      return guarded((self, args) => this.outward(Reflect.apply(value, this.inward(self), this.allInward(args))));
    }
    const kind = ERRORS.find((error) => value instanceof error);
    if (kind) return new builtIns[kind.name](MESSAGE);
    if (value instanceof Date) return new builtIns.Date(value.getTime());
    if (value instanceof Map) return this.collection(new builtIns.Map(), value, "set");
    if (value instanceof Set) return this.collection(new builtIns.Set(), value, "add");
    for (const [real, standIn] of this.prototypes)
      if (Object.getPrototypeOf(value) === real) return Object.create(standIn);
    this.recorder.giveUp();
    return liveView(value, this.toTests);
  }

  /** Built-in methods refuse a proxy, so this is a real one that passes each change on. */
  private collection(twin: object, real: Map<unknown, unknown> | Set<unknown>, adder: string): object {
    for (const name of [adder, "delete", "clear"]) {
      const value = this.gate.guarded((_self, args) => {
        const result = (Reflect.get(real, name) as Callable).apply(real, this.calling("call", real, name, args));
        this.refill(twin, real);
        return this.outward(result);
      });
      Object.defineProperty(twin, name, { value, writable: true, configurable: true });
    }
    return twin;
  }

  private refill(twin: object, real: Map<unknown, unknown> | Set<unknown>): void {
    const { prototype } = real instanceof Map ? Map : Set;
    const put: Callable = real instanceof Map ? Map.prototype.set : Set.prototype.add;
    prototype.clear.call(twin);
    for (const [key, value] of [...real.entries()]) put.call(twin, this.outward(key), this.outward(value));
  }
}
