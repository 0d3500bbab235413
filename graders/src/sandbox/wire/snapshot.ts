import {
  create,
  defineProperty,
  deleteProperty,
  get,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  hasOwn,
  isArray,
  isExtensible,
  ownKeys,
  preventExtensions,
  setPrototypeOf,
  sturdyMap,
} from "./captured";
import type { Codec } from "./codec";
import type { Wire } from "./messages";

type Key = string | symbol;

const FIELDS = ["enumerable", "configurable", "writable", "value", "get", "set"] as const;

/** The usual property, which is enumerable, configurable and writable, crosses as `[value]`. */
export function encodeDescriptor(codec: Codec, descriptor: PropertyDescriptor): string {
  if (hasOwn(descriptor, "value") && descriptor.enumerable && descriptor.configurable && descriptor.writable) {
    return `[${codec.encode(descriptor.value)}]`;
  }
  let text = "";
  for (let index = 0; index < FIELDS.length; index++) {
    if (hasOwn(descriptor, FIELDS[index]))
      text += `${text ? "," : ""}${index},${codec.encode(descriptor[FIELDS[index]])}`;
  }
  return `[${text}]`;
}

export function decodeDescriptor(codec: Codec, wire: Wire): PropertyDescriptor {
  const fields = wire as Wire[];
  const descriptor = create(null);
  if (fields.length === 1) {
    descriptor.value = codec.decode(fields[0]);
    descriptor.enumerable = descriptor.configurable = descriptor.writable = true;
  } else {
    for (let index = 0; index < fields.length; index += 2)
      descriptor[FIELDS[fields[index] as number]] = codec.decode(fields[index + 1]);
  }
  return descriptor;
}

/** An object's prototype, whether it is extensible, and then its own keys and their descriptors in turn. */
export function takeSnapshot(
  codec: Codec,
  source: object,
  keys: Key[] = ownKeys(source),
  prototype = getPrototypeOf(source),
): string {
  let text = `[${codec.encodePrototype(prototype)},${isExtensible(source)}`;
  for (let index = 0; index < keys.length; index++) {
    const descriptor = getOwnPropertyDescriptor(source, keys[index]);
    if (!descriptor) continue;
    // The two differ for a proxy with a `get` trap.
    if (hasOwn(descriptor, "value")) descriptor.value = get(source, keys[index]);
    text += `,${codec.encode(keys[index])},${encodeDescriptor(codec, descriptor)}`;
  }
  return `${text}]`;
}

/** Makes `target` match a snapshot, apart from the keys to `leave` alone. Returns the other keys, in order. */
export function applySnapshot(codec: Codec, target: object, wire: Wire, leave?: (key: Key) => boolean): Key[] {
  const snapshot = wire as Wire[];
  if (snapshot[0] === "items" && isArray(target)) {
    target.length = 0;
    for (let index = 1; index < snapshot.length; index++) {
      const item = snapshot[index];
      target[index - 1] = typeof item === "object" ? codec.decode(item) : item;
    }
    return [];
  }
  const earlier = ownKeys(target);
  const keys: Key[] = [];
  for (let index = 2; index < snapshot.length; index += 2) {
    const key = codec.decode(snapshot[index]) as Key;
    if (leave?.(key)) continue;
    keys[keys.length] = key;
    defineProperty(target, key, decodeDescriptor(codec, snapshot[index + 1]));
  }
  if (ownKeys(target).length > keys.length) {
    const present = sturdyMap<Key, boolean>();
    for (let index = 0; index < keys.length; index++) present.set(keys[index], true);
    for (let index = 0; index < earlier.length; index++) {
      if (!present.get(earlier[index]) && !leave?.(earlier[index])) deleteProperty(target, earlier[index]);
    }
  }
  if (earlier.length > 0 && isExtensible(target)) reorder(target, keys);
  setPrototypeOf(target, codec.decodePrototype(snapshot[0]));
  if (!snapshot[1]) preventExtensions(target);
  return keys;
}

/** A key that was deleted and added again has moved to the end. */
function reorder(target: object, keys: Key[]): void {
  const present = ownKeys(target);
  if (present.length !== keys.length) return;
  let index = 0;
  while (index < keys.length && present[index] === keys[index]) index++;
  for (; index < keys.length; index++) {
    const descriptor = getOwnPropertyDescriptor(target, keys[index]) as PropertyDescriptor;
    setPrototypeOf(descriptor, null);
    if (deleteProperty(target, keys[index])) defineProperty(target, keys[index], descriptor);
  }
}
