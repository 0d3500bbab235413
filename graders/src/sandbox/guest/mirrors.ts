import {
  apply,
  create,
  functionPrototypes,
  get,
  getPrototypeOf,
  isArray,
  setPrototypeOf,
  sharedClasses,
} from "../wire/captured";
import { Codec, type Kind } from "../wire/codec";
import { Reply, type Wire } from "../wire/messages";
import { applySnapshot, takeSnapshot } from "../wire/snapshot";
import { isBuffer } from "./bundles";
import { ask, message, type Sealed, send } from "./link";
import { isHandled, unwatched } from "./promises";

// A mirror stands for a host object. It is a proxy around a copy, and its handler inherits from one of three sets of
// traps. `stale`: the host has run since the copy was checked, so any use checks it. `clean`: reads go straight to the
// copy, and a write moves on to `dirty`, which traps nothing and is sent to the host before the host next runs.

interface Mirror {
  id: number;
  copy: object;
}

const NativeProxy = Proxy;
const nativeGlobal = globalThis;
const blankFunction = Function.prototype.bind.bind(Object, null);

let checked: Mirror[] = [];
let changed: Mirror[] = [];

const dirty = create(null);
dirty.apply = function (this: Mirror, _copy: object, receiver: unknown, args: unknown[]): unknown {
  return runOnHost(message("call", this.id, codec.encode(receiver), codec.encodeAll(args)));
};
dirty.construct = function (this: Mirror, _copy: object, args: unknown[], newTarget: object): unknown {
  return runOnHost(message("construct", this.id, codec.encode(newTarget), codec.encodeAll(args)));
};
const clean = create(dirty);
const stale = create(dirty);
const WRITES = ["defineProperty", "deleteProperty", "setPrototypeOf", "preventExtensions"];
const READS = ["get", "set", "has", "ownKeys", "getOwnPropertyDescriptor", "getPrototypeOf", "isExtensible"];
for (const trap of [...WRITES, ...READS]) {
  const operation = get(Reflect, trap);
  const writes = WRITES.includes(trap);
  if (writes) {
    clean[trap] = function (this: Mirror, copy: object, first: unknown, second: unknown): unknown {
      setPrototypeOf(this, dirty);
      changed[changed.length] = this;
      return operation(copy, first, second);
    };
  }
  stale[trap] = function (this: Mirror, copy: object, first: unknown, second: unknown, third: unknown): unknown {
    const snapshot = ask<Wire>(message("read", this.id));
    if (snapshot) applySnapshot(codec, copy, snapshot);
    setPrototypeOf(this, clean);
    checked[checked.length] = this;
    return writes ? apply(clean[trap], this, [copy, first, second]) : operation(copy, first, second, third);
  };
}

const { toStringTag } = Symbol;

/** A `get` trap for a mirror of an error or the like. A proxy has no inner slot for `Object.prototype.toString` to see. */
const getWithTag = (tag: Wire) =>
  function (this: Mirror, copy: object, key: string | symbol, receiver: unknown): unknown {
    const value = apply(getPrototypeOf(this) === stale ? stale.get : get, this, [copy, key, receiver]);
    return key === toStringTag ? (value ?? tag) : value;
  };

class GuestCodec extends Codec {
  override decode(wire: Wire): unknown {
    if (!isArray(wire) || wire[0] !== "built-in") return super.decode(wire);
    const shared = wire[2] === "globalThis" ? nativeGlobal : sharedClasses[wire[2] as string];
    if (wire.length > 3) return get(shared, "prototype");
    return wire[1] ? this.remember(wire[1] as number, shared) : shared;
  }

  override decodePrototype(wire: Wire): object | null {
    return isArray(wire) && wire[0] === "function-kind"
      ? functionPrototypes[wire[1] as string]
      : super.decodePrototype(wire);
  }

  protected override encodeObject(value: object): string {
    return isBuffer(value) ? (this.twins.encode(value, "Buffer") as string) : super.encodeObject(value);
  }

  protected standIn(id: number, kind: Kind, tag: Wire | undefined): object {
    const mirror = create(stale);
    mirror.id = id;
    if (tag) mirror.get = getWithTag(tag);
    mirror.copy = kind === "function" ? blankFunction() : kind === "array" ? [] : {};
    return new NativeProxy(mirror.copy, mirror);
  }

  protected settled(id: number, fulfilled: boolean, value: unknown): void {
    send(message("settle", id, fulfilled, this.encode(value), isHandled(this.find(id))));
  }

  protected override follow(promise: object, id: number): void {
    unwatched(() => super.follow(promise, id));
  }
}

export const codec: Codec = new GuestCodec(1);

/** Call before the host runs. */
export function sendChanges(): void {
  while (changed.length > 0) {
    const mirrors = changed;
    changed = [];
    for (let index = 0; index < mirrors.length; index++) {
      setPrototypeOf(mirrors[index], clean);
      send(message("write", mirrors[index].id, takeSnapshot(codec, mirrors[index].copy)));
    }
  }
  const twins = codec.twins.any && codec.twins.changes();
  if (twins) send(message("twins", twins));
}

/** Call after the host has run. */
export function expectChanges(): void {
  if (checked.length === 0) return;
  if (changed.length > 0) sendChanges();
  for (let index = 0; index < checked.length; index++) setPrototypeOf(checked[index], stale);
  checked = [];
}

/** Sends a message that runs some of the suite's code, and returns or throws its result. */
export function runOnHost(sealed: Sealed): unknown {
  sendChanges();
  const reply = ask<Wire[]>(sealed);
  expectChanges();
  const value = codec.decode(reply[1]);
  if (reply[0] === Reply.Threw) throw value;
  return value;
}
