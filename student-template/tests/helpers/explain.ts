// Under plain Jest, adds the last call and a hint to each failed `expect`. The grader does this by itself.
import { readdirSync } from "node:fs";
import { join } from "node:path";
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

function explained(error: Error, received: unknown, expected: unknown, call: Call | undefined): Error {
  const mistake = { test: `${expect.getState().currentTestName}`, args: [], made: [], ...call, expected, received };
  let hint: string | undefined;
  try {
    for (const recogniser of hints.recognisers) hint ??= recogniser(mistake);
    if (!call?.thrown) hint ??= hints.fixed;
  } catch {}
  const message = [call && `After ${call.text}:`, error.message, hint && `Hint: ${hint}`].filter(Boolean).join("\n\n");
  const stack = error.stack?.replace(error.message, () => message).replace(/^.*helpers.explain\.ts.*\n/gm, "");
  return Object.assign(error, { message, stack });
}

function watchMatchers(matchers: object, received: unknown, call: Call | undefined): object {
  const get = (_: object, key: string): unknown => {
    const real = Reflect.get(matchers, key);
    if (typeof real !== "function") return real && watchMatchers(real, received, call);
    return (...args: unknown[]) => {
      try {
        return real(...args);
      } catch (error) {
        throw explained(error as Error, received, args[0], key === "toThrow" ? last : call);
      } finally {
        last = undefined;
      }
    };
  };
  return new Proxy(matchers, { get });
}

for (const file of readdirSync(join(__dirname, "../../src")).filter((name) => /^\w+\.ts$/.test(name))) {
  jest.doMock(`../../src/${file}`, () => {
    const exports = jest.requireActual(`../../src/${file}`);
    // A proxy cannot stand in for a class that has private static members.
    const fits = ([, value]: [string, unknown]) => typeof value === "function" && !/static[\w ]* #/.test(`${value}`);
    const watched = Object.entries<never>(exports)
      .filter(fits)
      .map(([name, real]) => [name, watch(real, name)]);
    return Object.setPrototypeOf(Object.fromEntries(watched), exports);
  });
}

hints.lastCall = () => last?.text;
Object.assign(globalThis, {
  rollcallHints: hints,
  expect: new Proxy(expect, { apply: (real, _, [actual]) => watchMatchers(real(actual), actual, last) }),
});
beforeEach(() => {
  [hints.fixed, last] = [undefined, undefined];
});
