import { defineProperty, set } from "../wire/captured";
import { bundle } from "./bundles";
import type * as NodeFeatures from "./node/index";

const LAZY_GLOBALS =
  "process Buffer crypto performance structuredClone Intl URL TextEncoder TextDecoder atob btoa queueMicrotask " +
  "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate";

function define(owner: object, name: string, value: unknown): void {
  defineProperty(owner, name, { __proto__: null, value, writable: true, configurable: true } as PropertyDescriptor);
}

export function installGlobals(console: object): void {
  const global = globalThis;
  set(global, "console", console);
  set(global, "global", global);
  for (const name of LAZY_GLOBALS.split(" ")) {
    defineProperty(global, name, {
      configurable: true,
      set: (value) => define(global, name, value),
      get: () => {
        const value = bundle("node").globals[name];
        define(global, name, value);
        return value;
      },
    });
  }
  const methods: [object, string, keyof typeof NodeFeatures.methods][] = [
    [String.prototype, "localeCompare", "compareText"],
    [Number.prototype, "toLocaleString", "formatNumber"],
    [BigInt.prototype, "toLocaleString", "formatNumber"],
    [Date.prototype, "toLocaleString", "formatDate"],
    [Date.prototype, "toLocaleDateString", "formatDate"],
    [Date.prototype, "toLocaleTimeString", "formatDate"],
    [Error, "captureStackTrace", "captureStackTrace"],
  ];
  for (const [owner, name, feature] of methods) {
    define(owner, name, function (this: never, ...args: unknown[]): unknown {
      return bundle("node").methods[feature](this, args as never, name);
    });
  }
}
