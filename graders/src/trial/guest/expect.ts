// Jest's own matchers, behind a lighter `expect`. Jest's builds some 300 functions for each call, which in this engine
// would make a loop of assertions a hundred times slower.
import { equals, iterableEquality, subsetEquality } from "@jest/expect-utils";
import { expect as jestExpect } from "expect";
import * as matcherUtils from "jest-matcher-utils";
import { lack } from "./lacking";

type Matcher = (received: unknown, ...args: unknown[]) => Result | Promise<Result>;
interface Result {
  pass: boolean;
  message(): string;
}

const SNAPSHOT_MATCHERS = ["toMatch", "toThrowErrorMatching"].flatMap((start) => [
  `${start}Snapshot`,
  `${start}InlineSnapshot`,
]);

const registry: {
  matchers: Record<string, Matcher>;
  customEqualityTesters: unknown[];
  state: { assertionCalls: number };
} = Reflect.get(globalThis, Symbol.for("$$jest-matchers-object"));
const { state } = registry;

const [plain, negated] = [false, true].map((isNot) => ({
  isNot,
  promise: "",
  equals,
  customTesters: registry.customEqualityTesters,
  utils: { ...matcherUtils, iterableEquality, subsetEquality },
}));

class Expectation {
  constructor(
    readonly received: unknown,
    readonly context: typeof plain,
  ) {}

  get not(): Expectation {
    return new Expectation(this.received, negated);
  }

  get resolves(): unknown {
    return jestExpect(this.received).resolves;
  }

  get rejects(): unknown {
    return jestExpect(this.received).rejects;
  }
}

function settle(result: Result, isNot: boolean): void {
  if (!result.pass !== isNot) throw Object.assign(new Error(result.message()), { matcherResult: result });
}

function addMatchers(): void {
  for (const [name, matcher] of Object.entries(registry.matchers)) {
    const method = function (this: Expectation, ...args: unknown[]): unknown {
      const { context, received } = this;
      state.assertionCalls++;
      const result = matcher.call(context, received, ...args);
      if (result instanceof Promise) return result.then((settled) => settle(settled, context.isNot));
      return result.pass === !context.isNot ? undefined : settle(result, context.isNot);
    };
    Reflect.set(Expectation.prototype, name, method);
  }
}

addMatchers();
for (const name of SNAPSHOT_MATCHERS) Reflect.set(Expectation.prototype, name, () => lack("snapshots"));

export const expect = Object.assign((received: unknown) => new Expectation(received, plain), jestExpect, {
  extend(matchers: Parameters<typeof jestExpect.extend>[0]): void {
    jestExpect.extend(matchers);
    addMatchers();
    for (const name of Object.keys(matchers)) Reflect.set(expect, name, Reflect.get(jestExpect, name));
  },
});

export function countAssertion(): void {
  state.assertionCalls++;
}
