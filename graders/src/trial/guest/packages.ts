import * as fastCheck from "fast-check";
import { ModuleMocker } from "jest-mock";
import { assert, strictAssert } from "../../sandbox/guest/node/assert";
import { declarations } from "./collect";
import { countAssertion, expect } from "./expect";
import { lack } from "./lacking";

const MOCKING = "fn spyOn replaceProperty mocked isMockFunction clearAllMocks resetAllMocks restoreAllMocks".split(" ");

/** No solution has a timer or a second copy, so a set-up that calls these by habit needs nothing done. */
const IDLE = "setTimeout useFakeTimers useRealTimers clearAllTimers resetModules".split(" ");

const mocker = new ModuleMocker(globalThis);
const methods = Object.fromEntries(MOCKING.map((name) => [name, Reflect.get(mocker, name).bind(mocker)]));
const idle = Object.fromEntries(IDLE.map((name) => [name, (): object => jest]));
const jest: object = new Proxy(
  { ...methods, ...idle },
  { get: (target, key) => Reflect.get(target, key) ?? (typeof key === "string" ? lack(`jest.${key}`) : undefined) },
);

export const jestGlobals: Record<string, unknown> = { ...declarations, expect, jest };

const fc = {
  ...fastCheck,
  assert: (...args: Parameters<typeof fastCheck.assert>): unknown => {
    countAssertion();
    return fastCheck.assert(...args);
  },
};

export function seedProperties(seed: number): void {
  fastCheck.configureGlobal({ ...fastCheck.readConfigureGlobal(), seed });
}

function counting(asserter: object): object {
  return new Proxy(asserter, {
    apply: (target, self, args) => {
      countAssertion();
      return Reflect.apply(target as () => void, self, args);
    },
    get: (target, key) => {
      const member = Reflect.get(target, key);
      return typeof member === "function" && /^[a-z]/.test(String(key)) ? counting(member) : member;
    },
  });
}

const PACKAGES = new Map<string, unknown>([
  ["@jest/globals", jestGlobals],
  ["fast-check", { ...fc, default: fc, __esModule: true }],
  ["assert", counting(assert)],
  ["assert/strict", counting(strictAssert)],
]);

/** Any other package can be imported, and throws when it is used, so that only the tests that use it are lost. */
export function importPackage(specifier: string): unknown {
  const refuse = (): never => {
    throw new Error(`"${specifier}" cannot be used here. Tests have no files, and no package but Jest and fast-check.`);
  };
  const unusable: object = new Proxy(
    {},
    { get: (_target, key) => (key === "__esModule" ? true : key === "default" ? unusable : refuse) },
  );
  return PACKAGES.get(specifier.replace(/^node:/, "")) ?? unusable;
}
