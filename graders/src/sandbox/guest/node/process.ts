import { print, tell } from "./core";
import { lacking, partly } from "./lacking";
import { performance, queueMicrotask } from "./timers";

function outputStream(name: string): object {
  const write = (text: unknown): boolean => {
    print(String(text));
    return true;
  };
  return Object.setPrototypeOf({ write, isTTY: false, columns: 80 }, lacking(name));
}

const nanoseconds = (): number => Math.round(performance.now() * 1e6);

function hrtime([seconds, rest]: [number, number] = [0, 0]): [number, number] {
  const elapsed = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

const exit = (): never => tell("exit", String(new Error().stack));

/** A process with an empty environment, in which the student's file is not the main program. */
export const process: object = partly("process", {
  argv: ["node", "/rollcall"],
  env: {},
  pid: 1,
  platform: "linux",
  arch: "x64",
  version: "v20.0.0",
  versions: { node: "20.0.0" },
  exitCode: undefined,
  mainModule: undefined,
  stdout: outputStream("process.stdout"),
  stderr: outputStream("process.stderr"),
  cwd: (): string => "/submission",
  uptime: (): number => performance.now() / 1000,
  hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(nanoseconds()) }),
  nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]): void =>
    queueMicrotask(() => callback(...args)),
  on: (): object => process,
  once: (): object => process,
  emitWarning: (warning: unknown): void => print(`Warning: ${warning}\n`),
  exit,
  abort: exit,
});
