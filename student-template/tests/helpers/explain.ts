// Under plain Jest, adds the last call and a hint to each failed `expect`. The grader does this by itself.
import { existsSync, readdirSync } from "node:fs";
import { inspect } from "node:util";
import { hints, type Mistake } from "./hint";

type Call = Omit<Mistake, "test"> & { text: string };

const origins = new WeakMap<object, Call>();
let last: Call | undefined;
let depth = 0;

function record(name: string, method: string, on: object, args: object[], run: () => object): object {
  if (depth > 0) return run();
  const origin = origins.get(on);
  const shown = args.map((value) => origins.get(value)?.text ?? inspect(value, { maxArrayLength: 12 }));
  const text = `${origin ? `${origin.text.slice(-200)}.` : ""}${name}(${shown.join(", ")})`;
  last = { text, method, on, args, made: method === "constructor" ? args : (origin?.made ?? []) };
  depth++;
  try {
    const result = run();
    if (Object(result) === result && !origins.has(result)) origins.set(result, last);
    return result;
  } catch (thrown) {
    last.thrown = thrown;
    throw thrown;
  } finally {
    depth--;
  }
}

function watch(real: (...args: object[]) => object, name: string): object {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(real.prototype ?? {})))
    if (key !== "constructor" && typeof value === "function") Reflect.set(real.prototype, key, watch(value, key));
  return new Proxy(real, {
    apply: (_, on, args) => record(name, name, on, args, () => real.apply(on, args)),
    construct: (_, args, as) => record(`new ${name}`, "constructor", {}, args, () => Reflect.construct(real, args, as)),
  });
}

function find(facts: Partial<Mistake>, own?: string): string | undefined {
  const mistake = { test: `${expect.getState().currentTestName}`, args: [], made: [], ...last, ...facts };
  try {
    const known = hints.recognisers.reduce<string | undefined>((hint, next) => hint ?? next(mistake), undefined);
    return known ?? own ?? (mistake.thrown ? undefined : hints.fixed);
  } catch {}
}

function explained(error: Error, facts: Partial<Call>): Error {
  const hint = find(facts);
  const message = [facts.text && `After ${facts.text}:`, error.message, hint && `Hint: ${hint}`].filter(Boolean);
  const stack = error.stack?.replace(error.message, () => message.join("\n\n")).replace(/^.*helpers.explain.*\n/gm, "");
  return Object.assign(error, { message: message.join("\n\n"), stack });
}

function watchMatchers(matchers: object, received: unknown, call: Call | undefined): object {
  const get = (_: object, key: string): unknown => {
    const real = Reflect.get(matchers, key);
    if (typeof real !== "function") return real && watchMatchers(real, received, call);
    return (...args: unknown[]) => {
      try {
        return real(...args);
      } catch (error) {
        throw explained(error as Error, { ...(key === "toThrow" ? last : call), received, expected: args[0] });
      } finally {
        last = undefined;
      }
    };
  };
  return new Proxy(matchers, { get });
}

function watchExports(exports: Record<string, never>): object {
  // A proxy cannot stand in for a class that has private static members.
  const fits = (key: string) => typeof exports[key] === "function" && !/static[\w ]* #/.test(`${exports[key]}`);
  const watched = Object.keys(exports).flatMap((key) => (fits(key) ? [[key, watch(exports[key], key)]] : []));
  return Object.setPrototypeOf(Object.fromEntries(watched), exports);
}

const folder = `${__dirname}/../../src`;
for (const file of existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".ts")) : []) {
  try {
    jest.doMock(`../../src/${file}`, () => watchExports(jest.requireActual(`../../src/${file}`)));
  } catch {} // The folder being tested lacks this file.
}

const watchedExpect = new Proxy(expect, { apply: (real, _, [actual]) => watchMatchers(real(actual), actual, last) });
Object.assign(hints, { find, lastCall: () => last?.text });
Object.assign(globalThis, { rollcallHints: hints, expect: watchedExpect });
beforeEach(() => {
  hints.fixed = last = undefined;
});
