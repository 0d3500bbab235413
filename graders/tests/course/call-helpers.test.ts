import fc from "fast-check";
import {
  attempt,
  expectRangeError,
  expectValue,
  fail,
  forAll,
  orElse,
  passes,
  show,
  take,
} from "../../scaffold/tests/support";
import { errorOf } from "./run-suites";

const throwing = (thrown) => () => {
  throw thrown;
};

test("a wrong value fails with the call, both values and the hint, as data and as words", () => {
  const error = errorOf(() => expectValue("f(1)", () => "2", 2, { hint: (received) => `a ${typeof received}` }));
  expect(error.rollcall).toEqual({ call: "f(1)", expected: "2", received: '"2"', hint: "a string" });
  expect(error.message).toBe('f(1)\n  expected  2\n  received  "2"\nHint: a string');
  expect(error.stack).not.toMatch(/support[\\/]calls/);
});

test.each([
  [[1, 2], [1, 2], true],
  [-0, 0, true],
  [Number.NaN, Number.NaN, true],
  [[1, 2, 3], [1, 2], false],
  [{ length: 2, 0: 1, 1: 2 }, [1, 2], false],
  [{ asymmetricMatch: () => true, valueOf: () => 1 }, 1, false],
])("expectValue on %p against %p passes: %p", (received, expected, verdict) => {
  expect(passes(() => expectValue("f()", () => received, expected))).toBe(verdict);
});

test.each([
  [new TypeError("no"), "threw TypeError: no"],
  [null, "threw null"],
  [Object.defineProperty(new Error(), "message", { get: throwing(1) }), "threw something that cannot be shown"],
])("whatever is thrown is described and kept as the cause (%#)", (thrown, received) => {
  const error = errorOf(() => attempt("f()", throwing(thrown)));
  expect(error.rollcall.received).toBe(received);
  expect(error.cause).toBe(thrown);
});

test("only a RangeError or a subclass counts as a refusal", () => {
  class Refusal extends RangeError {}
  const impostor = Object.assign(new Error(), { name: "RangeError" });
  const runs = [throwing(new RangeError()), throwing(new Refusal()), throwing(impostor), () => undefined];
  expect(runs.map((run) => passes(() => expectRangeError("f()", run)))).toEqual([true, true, false, false]);
});

test("orElse gives the fallback only for a throw", () => {
  expect([orElse(() => undefined, 1), orElse(throwing(null), 1)]).toEqual([undefined, 1]);
});

test("take stops an endless iterator", () => {
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ done: false, value: 7 }) }) };
  expect(take(endless, 3)).toEqual([7, 7, 7]);
});

test("show is short and runs none of the value's code", () => {
  expect(show(new Array(10_000).fill(1))).toBe("[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, ... 10,000 in all]");
  expect(show("x".repeat(10_000)).length).toBeLessThan(210);
  expect(show([{ toString: throwing(1) }, "a\n", 1n, undefined])).toBe('[an object, "a\\n", 1n, undefined]');
  expect(show("é\u212a\u00a0")).toBe('"é\\u212a\\u00a0"');
});

test("a property fails with its simplest example's own failure", () => {
  fc.configureGlobal({ seed: 1 });
  const error = errorOf(() => forAll(fc.nat(1000), (n) => expectValue(`isSmall(${n})`, () => n < 14, true)));
  expect(error.rollcall.call).toBe("isSmall(14)");
});

test("bars are drawn under plain Jest", () => {
  const error = errorOf(() => fail({ call: "10 flips", bars: [{ label: "heads", share: 0.1, expected: 0.5 }] }));
  expect(error.message).toBe("10 flips\n  heads  ██                    10.0%   expected 50.0%");
});
