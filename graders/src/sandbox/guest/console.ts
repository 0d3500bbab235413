import { quote } from "../wire/captured";
import { CONSOLE_METHODS } from "../wire/features";
import { bundle } from "./bundles";
import { ask, message } from "./link";
import { codec, runOnHost } from "./mirrors";

/** False once the host has all the output that it will keep, so that printing in a loop costs almost nothing. */
let wanted = true;
let spied = false;

export function setConsoleMode(restart: boolean, isSpied: boolean): void {
  wanted ||= restart;
  spied = isSpied;
}

export function print(text: string): void {
  if (wanted) wanted = ask(message("print", quote(text)));
}

function printer(method: string): (...args: unknown[]) => void {
  return (...args) => {
    if (spied) runOnHost(message("spiedConsole", quote(method), codec.encodeAll(args)));
    else if (wanted)
      print(`${args.length === 1 && typeof args[0] === "string" ? args[0] : bundle("node").format(args)}\n`);
  };
}

export function createConsole(): object {
  const console: Record<string, unknown> = {};
  for (const method of CONSOLE_METHODS) console[method] = printer(method);
  for (const method of ["table", "dir", "dirxml", "trace", "group", "groupCollapsed"]) console[method] = printer("");
  for (const method of [
    "groupEnd",
    "time",
    "timeLog",
    "timeEnd",
    "count",
    "countReset",
    "clear",
    "profile",
    "profileEnd",
    "timeStamp",
  ])
    console[method] = (): void => {};
  console.assert = (holds: unknown, message: unknown = "console.assert"): void => {
    if (!holds) printer("")("Assertion failed:", message);
  };
  return console;
}
