import { isArgumentsObject, isNativeError } from "node:util/types";
import { type Channel, createView, isHiddenKey } from "./views";
import { functionPrototypes, sharedClasses, sharedPrototypes } from "./wire/captured";
import { Codec, type Kind } from "./wire/codec";
import type { Wire } from "./wire/messages";
import { applySnapshot, takeSnapshot } from "./wire/snapshot";

const classNames = new Map<unknown, string>(Object.entries(sharedClasses).map(([name, shared]) => [shared, name]));
const functionKinds = new Map<unknown, string>(Object.entries(functionPrototypes).map(([name, own]) => [own, name]));

/** Own properties that would show the machine's paths, the expected values or the host's call stack. */
const WITHHELD_FROM_ERRORS = new Set<unknown>(["stack", "matcherResult", "rollcall"]);
const WITHHELD_FROM_FUNCTIONS = new Set<unknown>(["caller", "arguments"]);

interface HostChannel extends Channel {
  settle(id: number, fulfilled: boolean, value: unknown): void;
  /** A built-in class has been given a number, by which the guest will name its own from now on. */
  classNumbered(): void;
}

/**
 * The host's side of the wall. It decides what the guest may learn of, and do to, the objects that a suite passes in:
 * it may change data, but only read functions, prototypes and whatever it finds through them. Where the host's
 * built-ins would be reached, the guest gets its own.
 */
export class HostCodec extends Codec {
  private readonly ids = new Map<unknown, number>();
  private readonly writable = new Set<unknown>();
  private readonly lastRead = new Map<unknown, string>();
  private sharingData = true;

  constructor(private readonly channel: HostChannel) {
    super(-1);
  }

  idOf(value: unknown): number | undefined {
    return this.ids.get(value);
  }

  isView(value: unknown): boolean {
    return (this.idOf(value) ?? 0) > 0;
  }

  /** A snapshot for the guest's copy of a host object, or `0` if the guest's is still right. */
  read(id: Wire): string {
    const source = this.own(id);
    this.sharingData = this.writable.has(source);
    const snapshot = this.snapshot(source);
    this.sharingData = true;
    if (this.lastRead.get(source) === snapshot) return "0";
    this.lastRead.set(source, snapshot);
    return snapshot;
  }

  write(id: Wire, snapshot: Wire): void {
    const target = this.own(id);
    this.lastRead.delete(target);
    if (this.writable.has(target))
      applySnapshot(this, target, snapshot, (key) => isHiddenKey(key) || withheld(target, key));
  }

  /** The host object that the guest names. */
  own(id: Wire): object {
    const value = this.find(id);
    if (!value || this.isView(value) || classNames.has(value))
      throw new TypeError("The sandbox named an object that it was never given.");
    return value;
  }

  override encodePrototype(prototype: object | null): string {
    if (functionKinds.has(prototype)) return `["function-kind","${functionKinds.get(prototype)}"]`;
    const earlier = this.sharingData;
    this.sharingData = false;
    const text = super.encodePrototype(prototype);
    this.sharingData = earlier;
    return text;
  }

  protected override encodeObject(value: object): string {
    if (this.isView(value)) return super.encodeObject(value);
    const builtIn = builtInPath(value);
    if (builtIn) {
      // Only an ordinary class gets a number, by which the guest can hand it back.
      if (classNames.has(value) && value !== Function && !this.idOf(value)) {
        this.remember(this.newId(), value);
        this.channel.classNumbered();
      }
      return `["built-in",${this.idOf(value) ?? 0},${builtIn}]`;
    }
    if (Buffer.isBuffer(value)) return this.twins.encode(value, "Buffer") as string;
    if (this.idOf(value) === undefined && this.sharingData && typeof value !== "function") this.writable.add(value);
    return super.encodeObject(value);
  }

  protected override encodeTag(value: object): string {
    return isNativeError(value) ? ',"Error"' : isArgumentsObject(value) ? ',"Arguments"' : "";
  }

  protected override remember<Value>(id: number, value: Value, text?: string): Value {
    this.ids.set(value, id);
    return super.remember(id, value, text);
  }

  protected standIn(id: number, kind: Kind): object {
    if (!(id > 0)) throw new TypeError("The sandbox named an object that it was never given.");
    return createView(id, kind, this, this.channel);
  }

  protected settled(id: number, fulfilled: boolean, value: unknown): void {
    this.channel.settle(id, fulfilled, value);
  }

  private snapshot(source: object): string {
    if (isPlainArray(source)) return source.length ? `["items",${this.encodeAll(source).slice(1)}` : '["items"]';
    const keys = Reflect.ownKeys(source).filter((key) => !withheld(source, key));
    const prototype = Object.getPrototypeOf(source);
    const isOrdinary = typeof source !== "function" || typeof prototype === "function" || functionKinds.has(prototype);
    return takeSnapshot(this, source, keys, isOrdinary ? prototype : Function.prototype);
  }
}

/** How the guest finds its own version of a built-in, as arguments. */
function builtInPath(value: object): string | undefined {
  if (value === globalThis) return '"globalThis"';
  if (sharedPrototypes.get(value)) return `"${sharedPrototypes.get(value)}",true`;
  if (classNames.has(value)) return `"${classNames.get(value)}"`;
  // The async and generator function constructors, like `Function` and `eval`, run text as code.
  const runsText = value === Reflect.get(globalThis, "eval") || Object.getPrototypeOf(value) === Function;
  return runsText ? '"Function"' : undefined;
}

function withheld(owner: object, key: string | symbol): boolean {
  if (typeof owner !== "function") return WITHHELD_FROM_ERRORS.has(key) && isNativeError(owner);
  // A mock's other properties would let the student rewrite its record of calls.
  return Object.hasOwn(owner, "_isMockFunction")
    ? key !== "length" && key !== "prototype"
    : WITHHELD_FROM_FUNCTIONS.has(key);
}

function isPlainArray(value: object): value is unknown[] {
  if (!Array.isArray(value) || Object.getPrototypeOf(value) !== Array.prototype || !Object.isExtensible(value))
    return false;
  const keys = Object.keys(value);
  return keys.length === value.length && (keys.length === 0 || keys.at(-1) === String(value.length - 1));
}
