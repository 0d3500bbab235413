// What ordinary work expects of Node and QuickJS lacks. All of it runs inside the sandbox.
import { assert, strictAssert } from "./assert";
import { structuredClone } from "./clone";
import { bundle } from "./core";
import { crypto, webcrypto } from "./crypto";
import { format } from "./inspect";
import { changeCase, compareText, formatDate, formatNumber, formatters } from "./intl";
import { asModule, lacking, partly } from "./lacking";
import { path, URL, url } from "./paths";
import { process } from "./process";
import { atob, btoa, TextDecoder, TextEncoder } from "./text";
import { performance, queueMicrotask, timerPromises, timers } from "./timers";
import { util } from "./util";

export { reached, refuse } from "./lacking";
export { fireTimer } from "./timers";
export { format };

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

const bufferModule = once(() => {
  const members = { ...bundle("buffer"), atob, btoa };
  partly("Buffer", members.Buffer);
  partly("Buffer.prototype", members.Buffer.prototype);
  return members;
});

export const globals: Record<string, unknown> = {
  ...timers,
  process,
  get Buffer() {
    return bufferModule().Buffer;
  },
  crypto: webcrypto,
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
export const methods = { compareText, changeCase, formatNumber, formatDate, captureStackTrace };

const nativeConsole = console;
const MODULES = new Map<string, () => object>([
  ["assert", () => assert],
  ["assert/strict", () => strictAssert],
  ["buffer", bufferModule],
  ["console", () => nativeConsole],
  ["crypto", () => crypto],
  ["events", () => bundle("events").EventEmitter],
  ["os", () => ({ EOL: "\n" })],
  ["path", () => path],
  ["perf_hooks", () => ({ performance })],
  ["process", () => process],
  ["timers", () => timers],
  ["timers/promises", () => timerPromises],
  ["url", () => url],
  ["util", () => util],
]);
const modules = new Map<string, object>();

/** Any module can be imported. What the sandbox lacks throws only when it is used. */
export function requireModule(specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  const members = MODULES.get(name);
  const module = modules.get(name) ?? asModule(members ? partly(name, members()) : lacking(name));
  modules.set(name, module);
  return module;
}
