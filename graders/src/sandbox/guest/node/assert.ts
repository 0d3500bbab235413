import { acceptCounterpart } from "../../wire/counterparts";
import { looselyEqual, looselySame, strictlyEqual } from "./deep-equal";
import { inspect } from "./inspect";
import { partly } from "./lacking";

type Message = string | Error | undefined;

class AssertionError extends Error {
  override name = "AssertionError";
  code = "ERR_ASSERTION";

  constructor(options: { message?: string }) {
    super(options.message);
  }
}

acceptCounterpart("AssertionError", AssertionError);

function fail(message: Message = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError({ message });
}

function comparison(holds: (actual: never, expected: never) => boolean, wanted: boolean, relation: string) {
  return (actual: never, expected: never, message?: Message): void => {
    if (holds(actual, expected) !== wanted)
      fail(message ?? `Expected ${inspect(actual)} ${wanted ? "" : "not "}to ${relation} ${inspect(expected)}`);
  };
}

function fits(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === "function") {
    if (expected === Error || expected.prototype instanceof Error) return error instanceof expected;
    return expected(error) === true;
  }
  if (typeof expected !== "object" || expected === null) return true;
  return Object.entries(expected).every(([key, value]) => {
    const actual = Reflect.get(Object(error), key);
    return value instanceof RegExp && typeof actual === "string" ? value.test(actual) : strictlyEqual(actual, value);
  });
}

function throws(action: () => unknown, expected?: unknown, message?: Message): void {
  try {
    action();
  } catch (error) {
    if (fits(error, expected)) return;
    throw error;
  }
  fail(message ?? "Missing expected exception.");
}

const matches = (text: string, pattern: RegExp): boolean => pattern.test(text);

function createAssert(same: typeof Object.is, deep: typeof Object.is): object {
  const ok = (value: unknown, message?: Message): void => {
    if (!value) fail(message ?? "The expression evaluated to a falsy value.");
  };
  return Object.assign(ok, {
    ok,
    fail,
    throws,
    AssertionError,
    doesNotThrow: (action: () => unknown): void => void action(),
    ifError: (value: unknown): void => ok(value === null || value === undefined, `ifError got ${inspect(value)}`),
    equal: comparison(same, true, "equal"),
    notEqual: comparison(same, false, "equal"),
    strictEqual: comparison(Object.is, true, "equal"),
    notStrictEqual: comparison(Object.is, false, "equal"),
    deepEqual: comparison(deep, true, "equal"),
    notDeepEqual: comparison(deep, false, "equal"),
    deepStrictEqual: comparison(strictlyEqual, true, "equal"),
    notDeepStrictEqual: comparison(strictlyEqual, false, "equal"),
    match: comparison(matches, true, "match"),
    doesNotMatch: comparison(matches, false, "match"),
  });
}

export const strictAssert: object = createAssert(Object.is, strictlyEqual);
export const assert: object = createAssert(looselySame, looselyEqual);
for (const each of [assert, strictAssert]) Object.assign(partly("assert", each), { strict: strictAssert });
