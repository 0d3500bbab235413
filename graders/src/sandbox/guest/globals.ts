import { defineProperty, get, set } from "../wire/captured";
import { bundle } from "./bundles";
import { BUILT_IN_GAPS, defineLazily, markLacking, namesIn } from "./gaps";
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
  defineLazily(global, namesIn(LAZY_GLOBALS), (name) => {
    const value = bundle("node").globals[name];
    define(global, name, value);
    return value;
  });
  for (const [name, names] of Object.entries(BUILT_IN_GAPS)) {
    // `RegExp.$1` and its like are strings. A placeholder kept for one could spoil a later check unnoticed.
    const onReading = name === "RegExp" ? "refuse" : "reached";
    markLacking(get(global, name), name, namesIn(names), (gap) => bundle("node")[onReading](gap));
  }
  const methods: [object, string, keyof typeof NodeFeatures.methods][] = [
    [String.prototype, "localeCompare", "compareText"],
    [String.prototype, "toLocaleUpperCase", "changeCase"],
    [String.prototype, "toLocaleLowerCase", "changeCase"],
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
