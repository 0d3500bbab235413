import { expect } from "expect";
import type { CompiledSuite } from "../compile/suite";
import { type Action, type CallTrace, callText } from "../sandbox/call-trace";

/** One use of a matcher, such as `expect(actual).not.toBe(...args)`. */
export interface Assertion {
  actual: unknown;
  modifiers: string[];
  matcher: string;
  args: unknown[];
  /** The number of the last action before `expect` was called. */
  at: number;
  /** With `resolves` or `rejects`, how the promise ended. */
  settled?: PromiseSettledResult<unknown>;
}

/** How things stood when a test failed. A property runs on after that, in search of a simpler input. */
export interface Scene {
  assertion?: Assertion;
  actions: Action[];
  /** The number of the last action before the previous assertion ended. */
  since: number;
  fixedHint?: string;
}

/** What the template's `hint` and `recognise` helpers share with the grader. */
interface SuiteHints {
  fixed?: string;
  recognisers: ((mistake: object) => unknown)[];
  lastCall(): string | undefined;
}

const MODIFIERS = new Set(["not", "resolves", "rejects"]);
const EQUALITIES = new Set(["toBe", "toEqual", "toStrictEqual"]);

/** `expect(actual)` with one matcher. Jest would build every form of every matcher that it has. */
function expectOnly(matcher: string, actual: unknown): object {
  const registry = Reflect.get(globalThis, Symbol.for("$$jest-matchers-object"));
  const { matchers } = registry;
  registry.matchers = Object.hasOwn(matchers, matcher) ? { [matcher]: matchers[matcher] } : {};
  try {
    return expect(actual);
  } finally {
    registry.matchers = matchers;
  }
}

/** Sees a suite's assertions as they are made, so that a failure can be traced to the call behind it. */
export class Witness {
  /** Jest's `expect`, to be given to the suite. */
  readonly expect: typeof expect = new Proxy(expect, {
    apply: (real, self, args) =>
      args.length > 1 ? Reflect.apply(real, self, args) : this.matchers(args[0], [], this.trace.count),
  });
  readonly hints: SuiteHints = {
    recognisers: [],
    lastCall: () => {
      const action = this.trace.actions.findLast(({ kind }) => kind !== "read");
      return action && callText(action);
    },
  };
  test = "";
  private readonly scenes = new WeakMap<object, Scene>();
  private since = 0;

  constructor(
    readonly trace: CallTrace,
    readonly suite: CompiledSuite,
  ) {
    // As in Jest, a diff leaves out long stretches that are equal.
    expect.setState({ expand: false });
  }

  beginCheck(test: string): void {
    this.test = test;
    this.trace.actions = [];
    this.hints.fixed = undefined;
  }

  /** Keeps the scene of a failure, unless it is kept already, and returns it. */
  sceneOf(error: unknown, assertion?: Assertion): Scene {
    const { trace, since, hints } = this;
    const scene = this.scenes.get(error as object) ?? {
      assertion,
      actions: [...trace.actions],
      since,
      fixedHint: hints.fixed,
    };
    if (Object(error) === error) this.scenes.set(error as object, scene);
    return scene;
  }

  unrecorded<Result>(work: () => Result): Result {
    const { paused } = this.trace;
    this.trace.paused = true;
    try {
      return work();
    } finally {
      this.trace.paused = paused;
    }
  }

  private matchers(actual: unknown, modifiers: string[], at: number): object {
    const get = (_target: object, key: string | symbol): unknown => {
      if (typeof key === "symbol" || key === "then") return undefined;
      if (MODIFIERS.has(key)) return this.matchers(actual, [...modifiers, key], at);
      return (...args: unknown[]) => this.assert({ actual, modifiers, matcher: key, args, at });
    };
    return new Proxy({}, { get });
  }

  private assert(assertion: Assertion): unknown {
    const { actual, modifiers, matcher, args } = assertion;
    const run = (): unknown => {
      const matchers = modifiers.reduce((chain, key) => Reflect.get(chain, key), expectOnly(matcher, actual));
      if (!(matcher in matchers)) throw new TypeError(`expect(...).${matcher} is not a function`);
      return Reflect.apply(Reflect.get(matchers, matcher), matchers, args);
    };
    try {
      // Jest makes a stack trace for each matcher that runs, which costs more than the student's call.
      if (modifiers.length === 0 && EQUALITIES.has(matcher) && Object.is(actual, args[0])) {
        expect.getState().assertionCalls++;
        return undefined;
      }
      // `toThrow` makes the calls itself.
      const result = typeof actual === "function" ? run() : this.unrecorded(run);
      return result instanceof Promise ? this.awaited(result, assertion) : result;
    } catch (error) {
      this.sceneOf(error, assertion);
      throw error;
    } finally {
      this.since = this.trace.count;
    }
  }

  private async awaited(result: Promise<unknown>, assertion: Assertion): Promise<unknown> {
    const scene = this.sceneOf(undefined, assertion);
    try {
      return await result;
    } catch (error) {
      if (assertion.modifiers.some((key) => key !== "not") && typeof assertion.actual !== "function")
        [assertion.settled] = await Promise.allSettled([assertion.actual]);
      if (Object(error) === error) this.scenes.set(error as object, scene);
      throw error;
    }
  }
}
