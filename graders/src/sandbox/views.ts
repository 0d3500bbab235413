import type { CallTrace } from "./call-trace";
import type { HostCodec } from "./host-codec";
import { sharedClasses } from "./wire/captured";
import type { Kind } from "./wire/codec";
import { type Encoded, type GuestOperations, Reply, type Wire } from "./wire/messages";
import { applySnapshot, decodeDescriptor, encodeDescriptor } from "./wire/snapshot";

type Key = string | symbol;

/** The way into the guest. */
export interface Channel {
  /** Returns the reply, or throws what the student's code threw. `label` names the call for messages. */
  request<Name extends keyof GuestOperations>(
    label: string,
    operation: Name,
    ...args: Encoded<GuestOperations[Name]>
  ): [Reply, Wire];
  /** Changes whenever the guest has run. */
  readonly turn: number;
  readonly trace: CallTrace;
}

const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** With these an object could decide for itself what it is equal to, or be handed the host's printer. */
export const isHiddenKey = (key: Key): boolean => key === "asymmetricMatch" || key === INSPECT;

const BUILT_IN_KEYS = new Set<Key>([
  "next",
  ...[Object, Function, Array, Map, Set, Error].flatMap(({ prototype }) => Reflect.ownKeys(prototype)),
]);

/** A live view of a guest object: each operation on it is carried out in the sandbox. */
export function createView(id: number, kind: Kind, codec: HostCodec, channel: Channel): object {
  // A bound function can be called and constructed, yet has no `prototype` that a proxy would be held to.
  const shadow = kind === "function" ? Object.bind(null) : kind === "array" ? [] : {};
  return new Proxy(shadow, new View(id, codec, channel));
}

/** The proxy's target is a shadow: a copy of the object's own properties, made when they are listed. */
class View implements ProxyHandler<object> {
  private keys: Key[] = [];
  private copiedAt = -1;

  constructor(
    private readonly id: number,
    private readonly codec: HostCodec,
    private readonly channel: Channel,
  ) {}

  get(shadow: object, key: Key, receiver: unknown): unknown {
    if (isHiddenKey(key)) return undefined;
    let value: unknown;
    try {
      value = this.read(shadow, key, receiver);
    } catch (thrown) {
      this.channel.trace.read(receiver as object, key, thrown, true);
      throw thrown;
    }
    this.channel.trace.read(receiver as object, key, value);
    return value;
  }

  private read(shadow: object, key: Key, receiver: unknown): unknown {
    const copied = this.copiedAt === this.channel.turn && Reflect.getOwnPropertyDescriptor(shadow, key);
    if (copied && "value" in copied) return copied.value;
    const operation = BUILT_IN_KEYS.has(key) ? "getBuiltIn" : "get";
    const args: [key: string, receiver?: string] = [this.codec.encode(key)];
    // Left out when it is the object itself, as it nearly always is.
    if (this.codec.idOf(receiver) !== this.id) args.push(this.codec.encode(receiver));
    const [reply, wire] = this.channel.request(String(key), operation, this.id, ...args);
    return reply === Reply.BuiltIn
      ? Reflect.get(sharedClasses[wire as string].prototype, key)
      : this.codec.decode(wire);
  }

  set(_shadow: object, key: Key, value: unknown, receiver: unknown): boolean {
    this.channel.trace.changed(receiver, `setting ${String(key)}`);
    return this.ask(`setting ${String(key)}`, "set", key, value, receiver) === true;
  }

  has(shadow: object, key: Key): boolean {
    if (isHiddenKey(key)) return false;
    if (this.copiedAt === this.channel.turn && Object.hasOwn(shadow, key)) return true;
    return this.ask(String(key), "has", key) === true || !Reflect.deleteProperty(shadow, key);
  }

  deleteProperty(shadow: object, key: Key): boolean {
    return this.ask(`deleting ${String(key)}`, "delete", key) === true && Reflect.deleteProperty(shadow, key);
  }

  defineProperty(shadow: object, key: Key, descriptor: PropertyDescriptor): boolean {
    const args = [this.codec.encode(key), encodeDescriptor(this.codec, descriptor)] as const;
    const defined = this.channel.request(`setting ${String(key)}`, "define", this.id, ...args)[1] === true;
    if (descriptor.configurable !== true || !Object.isExtensible(shadow)) this.copy(shadow);
    return defined;
  }

  getPrototypeOf(shadow: object): object | null {
    if (this.copiedAt === this.channel.turn) return Object.getPrototypeOf(shadow);
    return this.codec.decodePrototype(this.channel.request("reading an object", "getPrototype", this.id)[1]);
  }

  setPrototypeOf(_shadow: object, prototype: object | null): boolean {
    return this.ask("changing an object", "setPrototype", prototype) === true;
  }

  preventExtensions(shadow: object): boolean {
    this.ask("freezing an object", "preventExtensions");
    return !this.isExtensible(shadow);
  }

  isExtensible(shadow: object): boolean {
    return Object.isExtensible(this.copy(shadow));
  }

  ownKeys(shadow: object): Key[] {
    this.copy(shadow);
    return this.keys;
  }

  getOwnPropertyDescriptor(shadow: object, key: Key): PropertyDescriptor | undefined {
    const known = Reflect.getOwnPropertyDescriptor(shadow, key);
    if (this.copiedAt === this.channel.turn || (known?.configurable === false && !known.writable)) return known;
    // Comparing two large views asks for each key in turn, and copying the whole object each time would be quadratic.
    const keys = this.codec.encodeAll([key]);
    const [, snapshot] = this.channel.request("reading an object", "snapshot", this.id, keys);
    const [, , , wire] = snapshot as Wire[];
    const descriptor = wire && !isHiddenKey(key) ? decodeDescriptor(this.codec, wire) : undefined;
    // A proxy may report anything else only if its target agrees.
    if (descriptor?.configurable && (known ? known.configurable : Object.isExtensible(shadow))) return descriptor;
    if (descriptor && known && Reflect.defineProperty(shadow, key, descriptor)) return descriptor;
    return descriptor || known ? Reflect.getOwnPropertyDescriptor(this.copy(shadow), key) : undefined;
  }

  apply(_shadow: object, receiver: unknown, args: unknown[]): unknown {
    return this.invoke("call", receiver, args);
  }

  construct(_shadow: object, args: unknown[], newTarget: object): object {
    return this.invoke("construct", newTarget, args) as object;
  }

  private invoke(operation: "call" | "construct", subject: unknown, args: unknown[]): unknown {
    const { codec, channel } = this;
    const kind = operation === "call" ? "call" : "new";
    return channel.trace.invoke(kind, codec.find(this.id) as object, subject, args, (label) =>
      codec.decode(channel.request(label, operation, this.id, codec.encode(subject), codec.encodeAll(args))[1]),
    );
  }

  private ask(
    label: string,
    operation: "set" | "has" | "delete" | "setPrototype" | "preventExtensions",
    ...args: unknown[]
  ): Wire {
    const encoded = args.map((value) => this.codec.encode(value)) as [string];
    return this.channel.request(label, operation, this.id, ...encoded)[1];
  }

  private copy(shadow: object): object {
    if (this.copiedAt !== this.channel.turn) {
      const [, snapshot] = this.channel.request("reading an object", "snapshot", this.id);
      this.keys = applySnapshot(this.codec, shadow, snapshot, isHiddenKey);
      this.copiedAt = this.channel.turn;
    }
    return shadow;
  }
}
