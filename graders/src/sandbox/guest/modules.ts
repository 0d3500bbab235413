import { apply, type Callable, create, quote } from "../wire/captured";
import { bundle } from "./bundles";
import { markLacking } from "./gaps";
import { ask, message, send } from "./link";

interface Module {
  exports: unknown;
  parent: object;
  require: unknown;
  failure?: { error: unknown };
}

const NativeError = Error;
const { then } = Promise.prototype;
const modules: Record<string, Module | undefined> = create(null);
/** As under Jest, the student's file is never the main module. */
const main = { filename: "/rollcall", exports: {} };

const reached = (name: string): object => bundle("node").reached(name);

/** Runs one of the student's files, once, as a CommonJS module. */
export function load(path: string): unknown {
  const module = modules[path] ?? run(path);
  if (module.failure) throw module.failure.error;
  return module.exports;
}

function run(path: string): Module {
  const module: Module = create(null);
  module.exports = {};
  modules[path] = module;
  const fail = (error: unknown): void => {
    module.failure = { error };
  };
  const require = (specifier: string): unknown => {
    const found = ask<string | null>(message("resolve", quote(path), quote(`${specifier}`)));
    if (found !== null) return load(found);
    if (specifier[0] !== "." && specifier[0] !== "/") return bundle("node").requireModule(specifier);
    throw new NativeError(`Cannot find "${specifier}" among the files that were handed in.`);
  };
  require.main = main;
  module.parent = main;
  module.require = require;
  markLacking(require, "require", ["resolve", "extensions", "cache"], reached);
  markLacking(
    module,
    "module",
    ["id", "path", "filename", "loaded", "children", "paths", "isPreloading", "load"],
    reached,
  );
  const filename = `/submission/${path}`;
  let folder = "";
  for (let index = 0, start = ""; index < filename.length; start += filename[index++])
    if (filename[index] === "/") folder = start;
  const meta = { url: `file://${filename}`, filename, dirname: folder, main: false };
  const mark = (number: number): void => void send(message("statement", quote(path), +number || 0));
  try {
    const body = compile(path)(module.exports, require, module, filename, folder, meta, mark) as Callable;
    const running = apply(body, module.exports, []);
    if (running) apply(then, running, [undefined, fail]);
  } catch (error) {
    fail(error);
  }
  return module;
}

function compile(path: string): Callable {
  try {
    return send(message("compile", quote(path))) as Callable;
  } catch (error) {
    send(message("syntaxError", quote(path), quote(`${(error as Error).message}`), quote(`${(error as Error).stack}`)));
    throw error;
  }
}
