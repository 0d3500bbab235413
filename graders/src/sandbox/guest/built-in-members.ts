import {
  apply,
  create,
  detach,
  extensibleBuiltIns,
  get,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  hasOwn,
  is,
  quote,
  sharedPrototypes,
  sturdyMap,
} from "../wire/captured";
import { Reply } from "../wire/messages";
import { codec } from "./mirrors";

/** Their methods work on any object, a view included, so the host uses its own. */
const GENERIC: Record<string, boolean> = create(null);
GENERIC.Object = GENERIC.Function = GENERIC.Array = GENERIC.Error = true;

/** Their methods need the real object, so the host is given the guest's, as they were before student code ran. */
const originals = sturdyMap<object, Record<PropertyKey, PropertyDescriptor>>();
for (const prototype of [
  Map.prototype,
  Set.prototype,
  getPrototypeOf(new Map().keys()),
  getPrototypeOf(new Set().keys()),
] as object[]) {
  originals.set(prototype, Object.setPrototypeOf(Object.getOwnPropertyDescriptors(prototype), null));
}

const { toStringTag } = Symbol;
const describe = detach<string>(Object.prototype.toString);
const TAGS: Record<string, string | undefined> = create(null);
for (const tag of ["Error", "Date", "RegExp", "Boolean", "Number", "String"]) TAGS[`[object ${tag}]`] = tag;

/**
 * The reply to a suite that reads a member which built-ins have, such as `every` or `keys`. If the object gets it from
 * a built-in prototype, the suite gets the true one, whatever the student's code has put there since.
 */
export function getBuiltIn(target: object, key: string | symbol, receiver: unknown): string {
  let value = get(target, key, receiver);
  let holder: object | null = target;
  while (holder !== null && !hasOwn(holder, key) && !originals.get(holder)?.[key]) holder = getPrototypeOf(holder);
  const name = holder === target ? undefined : sharedPrototypes.get(holder);
  const original = holder === target ? undefined : originals.get(holder as object)?.[key];
  if (name || original) {
    const current = getOwnPropertyDescriptor(holder as object, key);
    // A student's proxy may answer with something else, and that answer stands.
    const inherited = !current || !hasOwn(current, "value") || is(current.value, value);
    // Only the sandbox has a function's source text.
    const isGeneric = name && GENERIC[name] && !(name === "Function" && key === "toString");
    if (inherited && name && (key === "constructor" || (isGeneric && typeof value === "function")))
      return `[${Reply.BuiltIn},"${name}"]`;
    if (inherited && original && hasOwn(original, "value")) value = original.value;
    else if (original && hasOwn(original, "get") && current?.get !== original.get)
      value = apply(original.get as () => unknown, receiver, []);
  }
  // A proxy has none of the inner slots from which `Object.prototype.toString` tells these kinds apart.
  if (key === toStringTag) value ??= TAGS[describe(target)];
  return `[${Reply.Returned},${codec.encode(value)}]`;
}

const { getOwnPropertyNames } = Object;
const join = detach<string>(Array.prototype.join);

export function members(): string {
  let text = "";
  for (let index = 0; index < extensibleBuiltIns.length; index++)
    text += (index ? "," : "") + quote(join(getOwnPropertyNames(extensibleBuiltIns[index]), " "));
  return `[${text}]`;
}
