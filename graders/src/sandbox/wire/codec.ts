import {
  apply,
  create,
  getPrototypeOf,
  is,
  isArray,
  quote,
  sharedClasses,
  sharedPrototypes,
  sturdyMap,
} from "./captured";
import type { Wire } from "./messages";
import { Twins } from "./twins";

export type Kind = "object" | "array" | "function";

const { for: symbolFor, keyFor } = Symbol;
const [NativeSymbol, NativeBigInt, NativePromise, { then }] = [Symbol, BigInt, Promise, Promise.prototype];
const ignore = (): void => {};

const kindOf = (value: object): Kind =>
  typeof value === "function" ? "function" : isArray(value) ? "array" : "object";

const wellKnown: Record<string, symbol> = create(null);
const wellKnownNames = sturdyMap<symbol, string>();
for (const name of "asyncIterator hasInstance isConcatSpreadable iterator match matchAll replace search species split toPrimitive toStringTag unscopables".split(
  " ",
)) {
  wellKnown[name] = Reflect.get(Symbol, name);
  wellKnownNames.set(wellKnown[name], name);
}

/**
 * Turns values into JSON text and back, for one side of the wall. Primitives are copied. An object crosses as a
 * number, positive if the guest made it and negative if the host did, and the other side makes a stand-in for it, once.
 */
export abstract class Codec {
  private readonly byId = sturdyMap<number, unknown>();
  private readonly texts = sturdyMap<unknown, string>();
  private readonly settlers = sturdyMap<number, (fulfilled: boolean, value: unknown, handled: boolean) => void>();
  private count = 0;
  readonly twins: Twins;

  constructor(private readonly sign: 1 | -1) {
    this.twins = new Twins(this, sign > 0);
  }

  protected abstract standIn(id: number, kind: Kind, tag: Wire | undefined): object;
  /** Tells the other side that a promise of ours has settled. */
  protected abstract settled(id: number, fulfilled: boolean, value: unknown): void;

  newId(): number {
    return ++this.count * this.sign;
  }

  find(id: Wire): unknown {
    return this.byId.get(id as number);
  }

  encode(value: unknown): string {
    switch (typeof value) {
      case "string":
        return quote(value);
      case "boolean":
        return `${value}`;
      case "number":
        if (is(value, -0)) return '["number","-0"]';
        return value - value === 0 ? `${value}` : `["number","${value}"]`;
      case "undefined":
        return "[]";
      case "bigint":
        return `["bigint","${value}"]`;
      case "symbol":
        return this.encodeSymbol(value);
      default:
        return value === null ? "null" : this.encodeObject(value as object);
    }
  }

  encodeAll(values: ArrayLike<unknown>): string {
    let text = "";
    for (let index = 0; index < values.length; index++) text += (index ? "," : "") + this.encode(values[index]);
    return `[${text}]`;
  }

  /** Only as a prototype does a built-in prototype stand for the other side's, so that nobody can be led to change it. */
  encodePrototype(prototype: object | null): string {
    const name = sharedPrototypes.get(prototype);
    return name ? `["prototype","${name}"]` : this.encode(prototype);
  }

  decodePrototype(wire: Wire): object | null {
    return isArray(wire) && wire[0] === "prototype"
      ? sharedClasses[wire[1] as string].prototype
      : (this.decode(wire) as object);
  }

  decode(wire: Wire): unknown {
    if (!isArray(wire)) return wire;
    if (wire.length === 0) return undefined;
    const first = wire[1];
    const known = typeof first === "number" ? this.byId.get(first) : undefined;
    if (known !== undefined) return known;
    switch (wire[0]) {
      case "object":
      case "array":
      case "function":
        return this.remember(first as number, this.standIn(first as number, wire[0], wire[2]));
      case "number":
        return +(first as string);
      case "bigint":
        return NativeBigInt(first as string);
      case "well-known":
        return wellKnown[first as string];
      case "registered":
        return symbolFor(first as string);
      case "symbol":
        return this.remember(first as number, NativeSymbol(this.decode(wire[2]) as string));
      case "promise":
        return this.remember(first as number, this.pendingPromise(first as number));
      default:
        return this.twins.decode(wire);
    }
  }

  decodeAll(wires: Wire): unknown[] {
    const values: unknown[] = [];
    for (let index = 0; index < (wires as Wire[]).length; index++)
      values[index] = this.decode((wires as Wire[])[index]);
    return values;
  }

  /** Unless the original is `handled`, a copy that nothing waits for is an unhandled rejection. */
  settle(id: Wire, fulfilled: Wire, value: Wire, handled = true): void {
    this.settlers.get(id as number)?.(fulfilled === true, this.decode(value), handled);
  }

  /** The other side already has what it made, so by default the number is all that it needs. */
  protected remember<Value>(id: number, value: Value, text = `[0,${id}]`): Value {
    this.texts.set(value, text);
    this.byId.set(id, value);
    return value;
  }

  protected encodeObject(value: object): string {
    const known = this.texts.get(value);
    if (known !== undefined) return known;
    const shared = sharedPrototypes.get(getPrototypeOf(value));
    const twin = shared && this.twins.encode(value, shared);
    if (twin) return twin;
    const id = this.newId();
    if (shared === "Promise") this.follow(value, id);
    const text = `["${shared === "Promise" ? "promise" : kindOf(value)}",${id}${this.encodeTag(value)}]`;
    this.remember(id, value, text);
    return text;
  }

  /** What follows an object's number, if its stand-in needs telling what `Object.prototype.toString` calls it. */
  protected encodeTag(_value: object): string {
    return "";
  }

  protected follow(promise: object, id: number): void {
    const report = (fulfilled: boolean) => (result: unknown) => this.settled(id, fulfilled, result);
    apply(then, promise, [report(true), report(false)]);
  }

  private encodeSymbol(symbol: symbol): string {
    const name = wellKnownNames.get(symbol);
    if (name) return `["well-known","${name}"]`;
    const key = keyFor(symbol);
    if (key !== undefined) return `["registered",${quote(key)}]`;
    if (!this.texts.get(symbol)) {
      const id = this.newId();
      this.remember(id, symbol, `["symbol",${id},${this.encode(symbol.description)}]`);
    }
    return this.texts.get(symbol) as string;
  }

  private pendingPromise(id: number): Promise<unknown> {
    const promise = new NativePromise((resolve, reject) => {
      this.settlers.set(id, (fulfilled, value, handled) => {
        if (handled) apply(then, promise, [undefined, ignore]);
        (fulfilled ? resolve : reject)(value);
      });
    });
    return promise;
  }
}
