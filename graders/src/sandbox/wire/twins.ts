import { construct, create, detach, hasOwn, is, ownKeys, sharedClasses, sturdyMap, TYPED_ARRAYS } from "./captured";
import type { Codec } from "./codec";
import type { Wire } from "./messages";

interface Form {
  /** Whether one that has not crossed before crosses as a twin. Without this, each does. */
  suits?(value: object, inGuest: boolean): boolean;
  blank(contents: Wire[], codec: Codec): object;
  read(twin: object): unknown[];
  fill(twin: object, contents: unknown[]): void;
}

const make = (name: string, ...args: unknown[]): object => construct(sharedClasses[name] as never, args);
const [getTime, setTime] = [detach(Date.prototype.getTime), detach(Date.prototype.setTime)];

function collection(name: "Map" | "Set", add: "set" | "add", width: 1 | 2): Form {
  const prototype = sharedClasses[name].prototype as Record<string, unknown>;
  const [forEach, clear, put] = [detach(prototype.forEach), detach(prototype.clear), detach(prototype[add])];
  return {
    // A student's own may have methods overridden or be frozen, and a proxy shows that.
    suits: (_value, inGuest) => !inGuest,
    blank: () => make(name),
    read(twin) {
      const contents: unknown[] = [];
      forEach(twin, (value: unknown, key: unknown) => {
        contents[contents.length] = key;
        if (width === 2) contents[contents.length] = value;
      });
      return contents;
    },
    fill(twin, contents) {
      clear(twin);
      for (let index = 0; index < contents.length; index += width) put(twin, contents[index], contents[index + 1]);
    },
  };
}

function binary(name: string, elementsOf: (twin: object) => object): Form {
  const copy = (from: unknown[], to: unknown[]): unknown[] => {
    for (let index = 0; index < from.length; index++) to[index] = from[index];
    return to;
  };
  return {
    blank: (contents) => make(name, contents.length),
    read: (twin) => copy(elementsOf(twin) as unknown[], []),
    fill: (twin, contents) => copy(contents, elementsOf(twin) as unknown[]),
  };
}

const NativeObject = Object;

function boxed(name: string): Form {
  const unbox = detach(sharedClasses[name].prototype.valueOf);
  return {
    // One that was given properties of its own needs a proxy to show them.
    suits(value, inGuest) {
      try {
        return !inGuest && ownKeys(value).length === ownKeys(NativeObject(unbox(value))).length;
      } catch {
        return false;
      }
    },
    blank: (contents, codec) => NativeObject(codec.decode(contents[0])),
    read: (box) => [unbox(box)],
    fill: () => {},
  };
}

const FORMS: Record<string, Form | undefined> = create(null);
FORMS.Date = {
  blank: () => make("Date", 0),
  read: (date) => [getTime(date)],
  fill: (date, time) => setTime(date, time[0]),
};
FORMS.RegExp = {
  blank: (contents) => make("RegExp", contents[0], contents[1]),
  read: (pattern) => [(pattern as RegExp).source, (pattern as RegExp).flags],
  fill: () => {},
};
FORMS.Map = collection("Map", "set", 2);
FORMS.Set = collection("Set", "add", 1);
FORMS.ArrayBuffer = binary("ArrayBuffer", (buffer) => make("Uint8Array", buffer));
FORMS.Buffer = {
  ...binary("Uint8Array", (bytes) => bytes),
  blank: (contents) => Buffer.alloc(contents.length),
};
for (const name of ["Number", "String", "Boolean", "BigInt", "Symbol"]) FORMS[name] = boxed(name);
for (const name of TYPED_ARRAYS) FORMS[name] = binary(name, (array) => array);

const [NativeWeakRef, deref] = [WeakRef, detach<object | undefined>(WeakRef.prototype.deref)];
const [idOf, setId] = [detach<number | undefined>(WeakMap.prototype.get), detach(WeakMap.prototype.set)];

interface Pair {
  name: string;
  twin: object | undefined;
  /** The contents when the two were last the same. */
  agreed: unknown[];
  encoding?: boolean;
}

/**
 * Objects that a proxy cannot imitate, because built-ins look inside them: dates, patterns, binary data, and the maps,
 * sets and boxed primitives that a suite passes in. Each side has a real one, and changes are copied over whenever
 * control changes sides.
 */
export class Twins {
  private readonly pairs = sturdyMap<number, Pair>();
  /** The host's twins whose other half the guest has let go of. They need no comparing, but may be named again. */
  private readonly resting = sturdyMap<number, object | undefined>();
  private readonly ids = new WeakMap<object, number>();
  any = false;

  constructor(
    private readonly codec: Codec,
    private readonly inGuest: boolean,
  ) {}

  /** Returns `undefined` for an object that crosses as a proxy instead. `name` is its class. */
  encode(twin: object, name: string): string | undefined {
    const form = FORMS[name];
    if (!form) return undefined;
    const known = idOf(this.ids, twin);
    if (known === undefined && hasOwn(form, "suits") && !form.suits?.(twin, this.inGuest)) return undefined;
    const id = known ?? this.codec.newId();
    const pair = this.pairs.get(id) ?? this.pair(id, name, twin);
    if (pair.encoding) return `["${name}",${id}]`;
    pair.encoding = true;
    pair.agreed = form.read(twin);
    const contents = this.codec.encodeAll(pair.agreed);
    pair.encoding = false;
    return `["${name}",${id},${contents}]`;
  }

  decode(wire: Wire[]): object | undefined {
    const name = wire[0] as string;
    const id = wire[1] as number;
    const known = this.pairs.get(id)?.twin ?? this.resting.get(id);
    if (name === "dropped") {
      this.resting.set(id, known);
      this.pairs.delete(id);
      return undefined;
    }
    const form = FORMS[name] as Form;
    const twin = known ?? form.blank(wire[2] as Wire[], this.codec);
    const pair = this.pair(id, name, twin);
    if (wire.length > 2) {
      pair.agreed = this.codec.decodeAll(wire[2]);
      if (differ(pair.agreed, form.read(twin))) form.fill(twin, pair.agreed);
    }
    return twin;
  }

  /** What the other side must decode to catch up, as a list, or `undefined` if nothing has changed. */
  changes(): string | undefined {
    let text = "";
    this.any = false;
    this.pairs.forEach((pair, id) => {
      if (differ(pair.agreed, (FORMS[pair.name] as Form).read(pair.twin as object))) {
        text += (text ? "," : "") + this.encode(pair.twin as object, pair.name);
      }
      if (this.inGuest && isUnused(pair)) {
        this.pairs.delete(id);
        text += `${text ? "," : ""}["dropped",${id}]`;
      } else this.any = true;
    });
    return text ? `[${text}]` : undefined;
  }

  private pair(id: number, name: string, twin: object): Pair {
    const pair: Pair = { name, twin, agreed: [] };
    this.pairs.set(id, pair);
    setId(this.ids, twin, id);
    this.any = true;
    return pair;
  }
}

/** QuickJS counts references, so letting go for a moment shows at once whether anything else holds the twin. */
function isUnused(pair: Pair): boolean {
  const weak = new NativeWeakRef(pair.twin as object);
  pair.twin = undefined;
  pair.twin = deref(weak);
  return pair.twin === undefined;
}

function differ(before: unknown[], after: unknown[]): boolean {
  if (before.length !== after.length) return true;
  for (let index = 0; index < before.length; index++) if (!is(before[index], after[index])) return true;
  return false;
}
