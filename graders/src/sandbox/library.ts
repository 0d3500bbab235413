import { createHash } from "node:crypto";
import { posix } from "node:path";
import { INTL_METHODS } from "./wire/features";

const LOCALE = "en-US";
const MAX_INPUT = 1 << 20;
const MAX_FORMATTERS = 50;

const formatters = new Map<string, Record<string, (...args: unknown[]) => unknown>>();

function intl(name: string, locales: unknown, options: unknown, method: string, args: unknown[]): unknown {
  if (!Object.hasOwn(INTL_METHODS, name) || ![...INTL_METHODS[name], "resolvedOptions"].includes(method))
    throw new TypeError("not a function");
  const key = JSON.stringify([name, locales, options]);
  if (formatters.size > MAX_FORMATTERS) formatters.clear();
  // The last locale stands in for one that is unknown, where Node would use the machine's.
  const formatter =
    formatters.get(key) ?? new (Reflect.get(Intl, name))([locales ?? [], LOCALE].flat(), options ?? undefined);
  formatters.set(key, formatter);
  const result = formatter[method](...args);
  return method === "segment"
    ? Array.from(result as Intl.Segments, ({ input: _input, ...segment }) => segment)
    : result;
}

function date(time: number | null, part: string, locales: string | null, options: object | null): string {
  const method =
    (["toLocaleDateString", "toLocaleTimeString"] as const).find((name) => name === part) ?? "toLocaleString";
  return new Date(time ?? Number.NaN)[method]([locales ?? [], LOCALE].flat(), options ?? undefined);
}

/** Pure functions of JSON values, which the guest's stand-ins for Node's features are built on. */
const FUNCTIONS: Record<string, (...args: never[]) => unknown> = {
  intl,
  date,
  number: (text: string, big: boolean, locales: unknown, options: unknown, method: string) =>
    intl("NumberFormat", locales, options, method, [big ? BigInt(text) : Number(text)]),
  encode: (text: string, encoding: BufferEncoding) => [...Buffer.from(text, encoding)],
  decode: (bytes: number[], encoding: BufferEncoding) => Buffer.from(bytes).toString(encoding),
  decodeText: (bytes: number[], label: string | null, options: object | null) =>
    new TextDecoder(label ?? undefined, options ?? undefined).decode(Buffer.from(bytes)),
  atob,
  btoa,
  changeCase: (text: string, upper: boolean, locales: string) => {
    const list = [locales, LOCALE].flat();
    return upper ? text.toLocaleUpperCase(list) : text.toLocaleLowerCase(list);
  },
  hash: (algorithm: string, bytes: number[]) => [...createHash(algorithm).update(Buffer.from(bytes)).digest()],
  url: (text: string, base: string | null) => {
    const { href, origin, protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(
      text,
      base ?? undefined,
    );
    return { href, origin, protocol, username, password, host, hostname, port, pathname, search, hash };
  },
  basename: posix.basename,
  dirname: posix.dirname,
  extname: posix.extname,
  isAbsolute: posix.isAbsolute,
  parse: posix.parse,
  join: posix.join,
  normalize: posix.normalize,
};

/** Replies `{ value }`, or `{ error: [name, message] }`. */
export function callLibrary(name: string, args: unknown[]): string {
  try {
    if (!Object.hasOwn(FUNCTIONS, name)) throw new TypeError("not a function");
    if (JSON.stringify(args).length > MAX_INPUT)
      throw new Error("The grader cannot pass this much data to a Node.js function.");
    return JSON.stringify({ value: FUNCTIONS[name](...(args as never[])) });
  } catch (error) {
    return JSON.stringify({ error: [(error as Error).name, (error as Error).message] });
  }
}
