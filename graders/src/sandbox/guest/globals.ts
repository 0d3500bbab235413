import { defineProperty, getPrototypeOf, set } from "../wire/captured";
import { ask, send } from "./link";
import type { Core } from "./node/core";
import type * as NodeFeatures from "./node/index";
import { seededDraw } from "./random";

const { isView } = ArrayBuffer;
let features: typeof NodeFeatures | undefined;
let core: Core;

/** Stand-ins for Node's features. Most submissions use none, so they are compiled on first use. */
export function nodeFeatures(): typeof NodeFeatures {
  features ??= (send('["nodeFeatures"]') as (core: Core) => typeof NodeFeatures)(core);
  return features;
}

export function isBuffer(value: object): boolean {
  return features !== undefined && isView(value) && getPrototypeOf(value) === features.Buffer.prototype;
}

const LAZY_GLOBALS =
  "process Buffer crypto performance structuredClone Intl URL TextEncoder TextDecoder atob btoa queueMicrotask " +
  "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate";

function define(owner: object, name: string, value: unknown): void {
  defineProperty(owner, name, { __proto__: null, value, writable: true, configurable: true } as PropertyDescriptor);
}

export function installGlobals(console: object, print: Core["print"]): void {
  const global = globalThis;
  core = { ask, print, seededDraw };
  set(global, "console", console);
  set(global, "global", global);
  for (const name of LAZY_GLOBALS.split(" ")) {
    defineProperty(global, name, {
      configurable: true,
      set: (value) => define(global, name, value),
      get: () => {
        const value = nodeFeatures().globals[name];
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
      return nodeFeatures().methods[feature](this, args as never, name);
    });
  }
}
