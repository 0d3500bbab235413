export function structuredClone(value: unknown): unknown {
  return clone(value, new Map());
}

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value === "function" || typeof value === "symbol") {
    throw Object.assign(new Error(`A ${typeof value} could not be cloned.`), { name: "DataCloneError" });
  }
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const whole = copyOfLeaf(value);
  const copy =
    whole ??
    (value instanceof Map
      ? new Map()
      : value instanceof Set
        ? new Set()
        : Array.isArray(value)
          ? new Array(value.length)
          : {});
  copies.set(value, copy);
  if (whole) return whole;
  if (value instanceof Map)
    for (const [key, item] of value) (copy as Map<unknown, unknown>).set(clone(key, copies), clone(item, copies));
  else if (value instanceof Set) for (const item of value) (copy as Set<unknown>).add(clone(item, copies));
  else for (const key of Object.keys(value)) Reflect.set(copy, key, clone(Reflect.get(value, key), copies));
  return copy;
}

function copyOfLeaf(value: object): object | undefined {
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof DataView) return new DataView(value.buffer.slice(0), value.byteOffset, value.byteLength);
  if ([Number, String, Boolean].some((kind) => value instanceof kind)) return Object(value.valueOf());
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (!(value instanceof Error)) return undefined;
  const kind = [RangeError, TypeError, SyntaxError, ReferenceError].find(({ name }) => name === value.name) ?? Error;
  return new kind(value.message);
}
