import type { Callable, Gate } from "../gate";

export interface Direction {
  carry(value: unknown): unknown;
  carryBack(value: unknown): unknown;
  /** The prototypes of objects and of arrays, in the original's realm and in the view's. */
  from: object[];
  to: object[];
  gate: Gate;
  isForTests: boolean;
}

/** An array or object of the other realm. Changes go both ways, so a test can see a solution keep or spoil its array. */
export function liveView(original: object, direction: Direction): object {
  const { carry, carryBack, from, to, gate, isForTests } = direction;
  const shadow = Object.setPrototypeOf(Array.isArray(original) ? [] : {}, to[Array.isArray(original) ? 1 : 0]);
  const prototype = Object.getPrototypeOf(original);
  // The fields of an instance of a solution's own class are its private affair.
  const owner =
    isForTests && prototype !== null && !from.includes(prototype) && !Array.isArray(original) ? {} : original;

  const read = (holder: object, key: PropertyKey): PropertyDescriptor | undefined => {
    const found = Reflect.getOwnPropertyDescriptor(holder, key);
    if (!found) return undefined;
    const { get, enumerable, configurable, writable = true } = found;
    const value = get ? (carry(get) as Callable).call(view) : carry(found.value);
    return { value, enumerable, writable, configurable: configurable || get !== undefined };
  };
  const inherited = (key: PropertyKey): PropertyDescriptor | undefined => {
    let holder = key === "constructor" ? null : prototype;
    for (; holder !== null && !from.includes(holder) && !gate.isProxy(holder); holder = Object.getPrototypeOf(holder))
      if (Object.hasOwn(holder, key)) return read(holder, key);
    return undefined;
  };
  /** A proxy may call a property fixed only if its target has it. */
  const described = (key: PropertyKey): PropertyDescriptor | undefined => {
    const descriptor = read(owner, key);
    if (descriptor && (!descriptor.configurable || !Object.isExtensible(owner)))
      Reflect.defineProperty(shadow, key, descriptor);
    return descriptor;
  };
  const define = (key: PropertyKey, descriptor: PropertyDescriptor): boolean => {
    const { get: _get, set: _set, ...data } = descriptor;
    if ("value" in data) data.value = carryBack(data.value);
    return Reflect.defineProperty(owner, key, data) && described(key) !== undefined;
  };
  const isExtensible = (): boolean => {
    if (Object.isExtensible(owner)) return true;
    Reflect.ownKeys(owner).forEach(described);
    return !Reflect.preventExtensions(shadow);
  };
  const traps: Record<string, (key: PropertyKey, given: never) => unknown> = {
    get: (key) => (read(owner, key) ?? inherited(key) ?? { value: Reflect.get(shadow, key) }).value,
    set: (key, value) =>
      Object.hasOwn(owner, key)
        ? read(owner, key)?.writable && define(key, { value })
        : define(key, { value, writable: true, enumerable: true, configurable: true }),
    has: (key) => Object.hasOwn(owner, key) || inherited(key) !== undefined || key in shadow,
    ownKeys: () => Reflect.ownKeys(owner),
    getOwnPropertyDescriptor: described,
    defineProperty: define,
    deleteProperty: (key) => Reflect.deleteProperty(owner, key) && Reflect.deleteProperty(shadow, key),
    preventExtensions: () => Reflect.preventExtensions(owner) && !isExtensible(),
    isExtensible,
  };
  const handler = Object.entries(traps).map(([name, trap]) => {
    const inner = (args: ArrayLike<unknown>): unknown => trap(args[1] as PropertyKey, args[2] as never);
    return [name, isForTests ? gate.guarded((_self, args) => inner(args)) : (...args: unknown[]) => inner(args)];
  });
  const general = Object.fromEntries(handler);
  const view: object = new Proxy(
    shadow,
    isForTests ? general : { ...general, ...shortcuts(original, from.includes(prototype), general) },
  );
  return view;
}

/** A solution that keeps the tests' array of numbers may read it a million times. */
function shortcuts(original: object, isPlain: boolean, general: Record<string, Callable>): ProxyHandler<object> {
  const { getOwnPropertyDescriptor, hasOwn } = Object;
  return {
    get(shadow, key): unknown {
      const found = getOwnPropertyDescriptor(original, key);
      if (!found && isPlain) return (shadow as Record<PropertyKey, unknown>)[key];
      return typeof found?.value === "number" ? found.value : general.get(shadow, key);
    },
    has: (shadow, key) => hasOwn(original, key) || general.has(shadow, key) === true,
  };
}
