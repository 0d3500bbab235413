// What ordinary work expects of Node and QuickJS lacks. All of it runs inside the sandbox.
import { assert, strictAssert } from "./assert";
import { atob, Buffer, btoa, TextDecoder, TextEncoder } from "./bytes";
import { structuredClone } from "./clone";
import { crypto, webcrypto } from "./crypto";
import { strictlyEqual } from "./deep-equal";
import { EventEmitter } from "./events";
import { format, inspect } from "./inspect";
import { compareText, formatDate, formatNumber, formatters } from "./intl";
import { asModule, partly } from "./lacking";
import { path, URL, url } from "./paths";
import { process } from "./process";
import { performance, queueMicrotask, timerPromises, timers } from "./timers";

export { fireTimer } from "./timers";
export { Buffer, format };

export const globals: Record<string, unknown> = {
  ...timers,
  process,
  Buffer,
  crypto: partly("crypto", webcrypto),
  performance: partly("performance", performance),
  Intl: partly("Intl", formatters),
  structuredClone,
  URL,
  TextEncoder,
  TextDecoder,
  atob,
  btoa,
  queueMicrotask,
};

function captureStackTrace(_owner: unknown, [target]: [object]): void {
  Object.defineProperty(target, "stack", { value: new Error().stack, writable: true, configurable: true });
}

/** Each takes the receiver, the arguments and the name of the method that it stands for. */
export const methods = { compareText, formatNumber, formatDate, captureStackTrace };

const util = {
  inspect: Object.assign(inspect, { custom: Symbol.for("nodejs.util.inspect.custom") }),
  format: (...args: unknown[]): string => format(args),
  isDeepStrictEqual: strictlyEqual,
  TextEncoder,
  TextDecoder,
};

const MEMBERS = new Map<string, object>([
  ["assert", assert],
  ["assert/strict", strictAssert],
  ["buffer", { Buffer, atob, btoa }],
  ["console", console],
  ["crypto", crypto],
  ["events", EventEmitter],
  ["os", { EOL: "\n" }],
  ["path", path],
  ["perf_hooks", { performance }],
  ["process", process],
  ["timers", timers],
  ["timers/promises", timerPromises],
  ["url", url],
  ["util", util],
]);
const modules = new Map<string, object>();

/** Any module can be imported. What the sandbox lacks throws only when it is used. */
export function requireModule(specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  const module = modules.get(name) ?? asModule(name, MEMBERS.get(name) ?? {});
  modules.set(name, module);
  return module;
}
