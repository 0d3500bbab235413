// The files in `wire` run on both sides of the sandbox's wall. On the guest's side student code may replace any
// built-in, so they use only what is captured here, and no spread, `for...of` or array method.

export const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
export const { get, has, isExtensible, ownKeys, preventExtensions, set, setPrototypeOf } = Reflect;
export const { create, hasOwn, is } = Object;
export const { isArray } = Array;
export const { parse, stringify: quote } = JSON;

export type Callable = (...args: unknown[]) => unknown;

/** Turns a method into a function that takes its receiver first. */
export function detach<Result>(method: unknown): (receiver: unknown, ...args: unknown[]) => Result {
  return Function.prototype.call.bind(method as Callable);
}

const { get: mapGet, set: mapSet, delete: mapDelete, forEach: mapForEach } = Map.prototype;
const NativeMap = Map;

/** A `Map` that carries its own `get`, `set`, `delete` and `forEach`. */
export function sturdyMap<Key, Value>(): Map<Key, Value> {
  const map = new NativeMap<Key, Value>();
  setPrototypeOf(map, null);
  map.get = mapGet;
  map.set = mapSet;
  map.delete = mapDelete;
  map.forEach = mapForEach;
  return map;
}

export function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

export const TYPED_ARRAYS = "Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64"
  .split(" ")
  .map((element) => `${element}Array`);

/** The classes that both sides have. Each side's stands for the other's, so `instanceof RangeError` works across. */
export const sharedClasses: Record<string, { prototype: object }> = create(null);
for (const name of [
  ..."Object Function Array Map Set WeakMap WeakSet Date RegExp Promise Number String Boolean Symbol BigInt".split(" "),
  ..."Error EvalError RangeError ReferenceError SyntaxError TypeError URIError AggregateError ArrayBuffer".split(" "),
  ...TYPED_ARRAYS,
]) {
  sharedClasses[name] = get(globalThis, name);
}

/** The name of the shared class that each of these prototypes belongs to. */
export const sharedPrototypes: Map<unknown, string> = sturdyMap();
for (const name in sharedClasses) sharedPrototypes.set(sharedClasses[name].prototype, name);

/** The prototypes of the kinds of function that have no global name. The guest's stand for the host's, but not the reverse. */
export const functionPrototypes: Record<string, object | null> = create(null);
functionPrototypes.AsyncFunction = getPrototypeOf(async () => {});
functionPrototypes.GeneratorFunction = getPrototypeOf(function* () {});
functionPrototypes.AsyncGeneratorFunction = getPrototypeOf(async function* () {});

/** What student code may add members to, for a suite to use. The two sides number them alike. */
export const extensibleBuiltIns: object[] = [globalThis, Math, JSON];
for (const name of "Object Function Array Map Set Date RegExp Promise Number String Boolean BigInt Error".split(" "))
  extensibleBuiltIns.push(sharedClasses[name], sharedClasses[name].prototype);
